from arabsa.display.escaping import printable as printable

"""`python -m arabsa` is the `arabsa` command."""

from arabsa.cli import main

if __name__ == "__main__":
    main(prog_name="arabsa")

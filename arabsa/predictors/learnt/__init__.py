"""What labels add to the frozen network: small lessons, each of which revises its proposals."""

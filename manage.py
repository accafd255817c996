#!/usr/bin/env python3
from tqt.cli import main

if __name__ == "__main__":
    main()

from tqt.cli import main

main()

from karat._cli.main import main

main()

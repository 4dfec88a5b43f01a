from facilitator.launcher import main

main()

from dmct_ros.cli.main import main

main()

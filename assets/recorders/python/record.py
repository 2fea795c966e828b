"""Usage: python record.py RECORDING PROGRAM [ARGS...]"""

import os
import sys

if __name__ == "__main__":
    preloaded, ours = set(sys.modules), os.path.dirname(os.path.realpath(__file__))
    search_path = [each for each in sys.path if os.path.realpath(each) != ours]
    # PYTHONPATH may name the program's folder, whose files must not stand in for our libraries.
    theirs = [os.path.dirname(os.path.realpath(program)) for program in sys.argv[2:3]]
    sys.path[:] = ours, *(each for each in search_path if os.path.realpath(each) not in theirs)
    from mazestep_recorder.run import main

    main(preloaded, search_path)

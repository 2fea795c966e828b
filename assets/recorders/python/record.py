"""Usage: python record.py RECORDING PROGRAM [ARGS...]"""

import sys

if __name__ == "__main__":
    preloaded = set(sys.modules)
    from mazestep_recorder.run import main

    main(preloaded)

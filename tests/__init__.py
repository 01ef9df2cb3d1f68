from frog.cli import prepare_process

prepare_process()  # As the command does, and before anything imports numpy.

"""Starts a worker on the descriptors that the controller opened for it."""

if __name__ == "__main__":
    from parity_worker.process import main

    main()

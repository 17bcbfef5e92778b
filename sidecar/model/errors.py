"""The errors that end a command. Their messages say what, where and what to do."""


class SidecarError(Exception):
    """An expected failure, shown to the user with no traceback."""

    exit_status = 1


class UsageError(SidecarError, ValueError):
    """Wrong usage, settings or file."""

    exit_status = 2


class UnreachableError(SidecarError):
    """Something outside could not be reached."""

    exit_status = 3

"""What the engine raises. Each message names the cause."""


class Error(ValueError):
    """The engine refused a call."""


class FormatError(Error):
    """A file, a game ID or a save cannot be read, or a format cannot hold what is to be written."""


class ImpossibleError(Error):
    """No layout fits a position or a request."""


class BudgetError(Error):
    """An exact answer takes more than the budget allows."""

from facilitator.guest_lists import roster


def read(data, column=(), encoding=None, sheet=None, join=None):
    columns = [column] if isinstance(column, str) else column or ()
    return roster.examine(data, roster.Choices(columns, encoding, sheet, join)).roster()

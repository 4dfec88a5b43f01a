"""The printed sheets: plain data in, PDF bytes out. One module a sheet."""

"""Letter Jam: tables on phones, and games that were played on paper."""

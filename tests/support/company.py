"""A small company day, played through the API: teams, a practice, a triple final and extras."""

LIST = """Name,Team,Table
Alexandria Montgomery-Whitfield,Research and Development (Northern),1
Bo Lindqvist,=Sales,1
Chidi Okonkwo,Otters,2
Dana Müller,otters.,2
Eleni Papadopoulou,-,3
Farid Haddad,=Sales,3
"""


def play(host, guest_list=LIST):
    host.call("POST /api/guests", guest_list.encode())
    rounds = [(0, ["cat", "dog"]), (1, ["whale", "sea", "shit", "crab"]), (3, ["lemon", "sun"])]
    for number, (multiplier, words) in enumerate(rounds, 1):
        host.do("POST /api/rounds", multiplier=multiplier)
        for player, word in enumerate(words, 1):
            host.score(number, player, word, themed=player == 1)
        host.do(f"POST /api/rounds/{number}/close")
    host.do("POST /api/adjustments", player=4, points=-20, reason="=Hid a Q up a sleeve")
    host.do("POST /api/adjustments", player=4, points=3, reason="Owned up")
    host.do("POST /api/adjustments", team="=Sales", points=5, reason="Best war cry")
    host.do("POST /api/prizes", player=2, title="The most dramatic defeat at rock, paper, scissors")
    host.do("POST /api/prizes", team="Otters", title="Best dressed")

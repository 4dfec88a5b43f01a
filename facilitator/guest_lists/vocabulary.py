"""Words found in guest lists, in some twenty languages. They are model-written, and never complete.

Each pattern is for text that has been through `plain`.
"""

import re
from functools import lru_cache

from facilitator.text import fold


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Folded words with single spaces between them."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]{3})", " ", text)  # as in "AttendeeName"
    bare = re.sub(r"['’]s\b|[*:/_]-?in(nen)?\b|\((s|e|a|in)\)", "", fold(spaced))
    return " ".join(re.findall(r"\d+|(?:[^\W\d_]|[\u3099\u309a])+", bare))


def _words(choices: str) -> re.Pattern[str]:
    """Any of the choices, as whole words where the script has spaces. `_` is an optional space."""
    options = "|".join(sorted(fold(choices).split(), key=len, reverse=True)).replace("_", " ?")
    return re.compile(f"(?<![a-zα-ωа-я])(?:{options})(?![a-zα-ωа-я])")


# Parts of a name
WHOLE = _words("""
    full_names? display_name complete_name first_(?:and_)?last_names?
    name_(?:and_)?surname vor_und_(?:nach|zu|familien)name vollständiger_name
    nom_complet nombre_completo nome_completo voor_en_achternaam volledige_naam
    för_och_efternamn fullständigt_namn fulde_navn fullt_navn фио ф_и_о піб полное_имя
    ονοματεπώνυμο 姓名 氏名 フルネーム 성명
""")
FIRST = _words("""
    first_names? first fname given_names? forenames? christian_name vornamen? rufname
    prénoms? voornaam roepnaam primeiro_nome nome_próprio imię imiona förnamn fornavn
    etunimi keresztnév křestní_jméno prenume adı? 名 めい
""")
LAST = _words("""
    last_names? last lname surnames? family_name nachname familienname zuname
    nom_de_famille (?:primer_|segundo_)?apellidos? apellido_[pm]aterno cognome cognoms?
    sobrenome apelidos? último_nome achternaam familienaam nazwisko efternamn efternavn
    etternavn sukunimi vezetéknév příjmení priezvisko prezime soyadı? фамилия прізвище
    επώνυμο 姓 名字 苗字 성
""")
MIDDLE = _words("middle_names? middle_initial middle отчество")
PARTICLE = _words("tussenvoegsels? voorvoegsels? infix particle")
NAME = _words("""
    names? namen noms? nombres? nomes? nomi nominativo naam namn navn nimi név jméno
    meno nume ime isim nama имя ім_я όνομα שם الاسم 名前 이름
""")

# Whose name it is
PLAYER = _words("""
    attendees? guests? players? participants? ticket_holders? registrants? invitees?
    teilnehmer teilnehmers teilnehmende gast gäste gastes spieler invitée?s? joueurs?
    asistentes? invitad[oa]s? participantes? jugador(?:es)? partecipant[ei] invitat[oi]
    ospit[ei] convidad[oa]s? deelnemers? gasten uczestni(?:k|ka|cy) goś(?:ć|cia|cie)
    deltagare deltager gäst(?:er)? участник[аи]? гост[ьия] 参加者 出席者 참가자
""")
ANYONE = _words("""
    members? students? pupils? employees? persons? people who child learner volunteers?
    mitglied schüler élèves? alumn[oa]s? alun[oa]s? alunn[oi] studente leerling uczeń
    elev ученик 生徒
""")
BUYER = _words("""
    buyer purchaser customer contact order billing booker booked_by ordered_by
    purchased_by payer invoice käufer besteller kunde rechnung acheteur payeur client
    comprador cliente acquirente koper kupujący kupującego köpare покупател[ья] 購入者 申込者
""")
COMPANION = _words("""
    partner spouse plus_one plus_1 companion additional_guest begleitung begleitperson
    conjointe? accompagnante? accompagnateur acompañante pareja accompagnatore
    acompanhante introducé osoba_towarzysząca 同伴者
""")
QUALIFIER = _words("ticket badge preferred legal display_name")
FILLER = _words("""
    please enter type write give tell us what whats is are your you the of s and or on
    for here required wie ist dein ihr bitte und des der votre ton quel est et de du la
    l tu su cual es y del il tuo e di qual o seu do da je uw jouw wat en van twoje i
    ditt och og ve a ваше ваша и お の ご と
""")

# Headings of other things
OTHER = _words("""
    e_mail mail phone mobile tel telephone address city state town country company
    organi[sz]ation employer school class teacher tutor parent guardian mother father
    emergency event team group table seat room department job role title product item
    session venue user username file host organi[sz]er meal menu food drink diet dietary
    allerg[a-z]+ notes? comments? date time timestamp modified join joined id number no
    age status song pet nickname household price amount quantity qty consent photo
    newsletter firma unternehmen ort stadt tisch gruppe klasse veranstaltung datum
    anzahl telefon zeitstempel produkt essen bemerkung entreprise société ville équipe
    classe événement courriel téléphone horodateur empresa ciudad equipo mesa evento
    correo teléfono fecha azienda città tavolo squadra telefono data cidade turma
    telefone bedrijf woonplaats tafel miasto klasa stół företag stad bord e_post
    компания город стол класс телефон почта дата 会社 チーム 部署 メール 電話 住所
    学校 イベント フリガナ ふりがな
    カナ 公司
""")
ATTENDANCE = _words("""
    status rsvp rsvped attend attending attendance coming going response reply zusage
    teilnahme kommst nimmst rückmeldung statut état réponse présence présente? viendrez
    estado asistencia asistir[aá]s? stato presenza partecip(?:i|erai|azione) presença
    situação aanwezig kom obecność kommer статус участие придёте 出欠 ステータス
    join(?:ing)?_us you_(?:be_)?join(?:ing)?$ you_be_there you_make_it able_to_(?:come|make_it)
    you_come$ you_come_to are_you_in$ count_you_in we_see_you participat(?:e|ing)$ dabei$
    kommen_sie teilnehmen venez viens serez_vous_(?:là|des_nôtres) vienes vendrás verrai ci_sarai
    asistes? viene vendrá confirmad[oa] kommt zugesagt vient viendra
""")
STATUS = _words("status statut état estado stato situação статус ステータス")
NOT_ATTENDANCE = _words("""
    payment paid check checked checkin marital with anyone partner plus consent photo newsletter
    meal dinner lunch marketing before first car bus drink eat bring bringing need stay drive
    friend kids children alone member membership student workshop afterparty
    vegetarian vegan gluten allerg[a-z]+ online remotely again
""")
JOIN_TIME = _words("""
    join_time first_join time_joined leave_time last_leave time_left time_exited left_at
    beitrittszeit heure_de_connexion hora_de_unión hora_para_unirse
""")
TEAM = _words("""
    teams? teamname teamnaam mannschaft mannschaftsname équipes? equipos? equipe equipa squadra
    squad ploeg drużyna zespół lag lagnamn joukkue csapat tým takım команда ομάδα チーム名? 팀
""")
ABOUT_TEAM = _words("""
    which in do will be want would like to join joining play playing choose pick select a my
    assigned number no nr colou?r quiz welche[sm]? bist spielst deine quelle ta dans êtes vous
    qué en estás eres del della número numéro nummer
""")

# Values
JOINED = _words("""
    (?:has_|user_|participant_)?(?:re_)?(?:join(?:ed|s)?|enter(?:ed)?|connect(?:ed)?) entry
    admitted arrived (?:sign|signed|log|logged|check|checked)_in
    (?:ist_)?beigetreten beitritt teilgenommen (?:a_)?rejoint arrivée? connectée? connexion
    se_unió se_ha_unido unid[oa] entró entrada entrou ingressou entrat[oa] partecipa
    deelgenomen toegetreden dołączył[aoy]? anslöt присоедини(?:лся|лась) 参加 入室
""")
LEFT = _words("""
    (?:has_|user_|participant_)?(?:left|leaves?|exit(?:ed)?|disconnect(?:ed)?) dropped departed
    (?:sign|signed|log|logged|check|checked)_out
    (?:hat_)?verlassen gegangen (?:a_)?quitté partie? départ déconnectée? déconnexion
    abandonó abandonad[oa] salió salida se_fue saiu uscit[oa] verlaten opuścił[ao]? lämnade
    выш(?:ел|ла) покинула? 退出 退室
""")
NO_TEAM = _words("""
    none n_a tbd tbc tba null unassigned no_team(?:_yet)? no_preference any not_sure don_?t_know
    keine?s? kein_team aucune? sans_équipe ningun[oa] sin_equipo nessuna geen
""")
DECLINED = _words("""
    declined? declines regrets? regretfully refunded cancell?ed voided void rejected
    deleted withdrawn not_attending not_going not_coming can_?t_(?:come|go|make|attend)
    cannot_(?:come|make|attend) unable_to won_?t_be will_not wait_list(?:ed)?
    waiting_list apologies abgesagt absagen? storniert abgelehnt erstattet warteliste
    annulée? remboursée? refusée? déclinée? liste_d_attente cancelad[oa] reembolsad[oa]
    rechazad[oa] recusad[oa] lista_de_espera annullat[oa] rimborsat[oa] rifiutat[oa]
    geannuleerd afgemeld anulowan[ya] zwrócon[ya] rezygnacja avbokad återbetald
    отмен[её]н[аo]? отказ возврат キャンセル 欠席 不参加
    excusée?s? excused absente?s? entschuldigt
""")
CANNOT_COME = _words("(?:can_?t|cannot|won_?t)_(?:come|make_it|be_there) not_coming count_me_out")
RESERVES = _words("""
    reserves? reserve_list stand_by subs substitutes nachrücker remplaçants suplentes riserve
""")
UNCONFIRMED = _words("invited pending_approval expired abandoned")
NO = _words("no n false sorry nein leider non não nee nie nej nei ei нет いいえ")
YES = _words("yes y true ja oui sí sim tak да はい")
NOBODY = _words("""
    tbd tbc tba n_a none nobody unknown anonymous empty open free vacant available reserved
    unassigned info_requested plus_one and_guest xxx? frei libre null
    (?:just|only)_(?:me|myself) me_only myself no_one nur_ich juste_moi solo_yo
""")
GROUP = _words("""
    table team group room row class tisch gruppe klasse équipe groupe mesa equipo grupo
    tavolo squadra gruppo tafel groep stół stolik grupa bord lag стол команда группа
    テーブル 卓
""")
TOTAL = _words("""
    (?:grand_|sub_)?totals? count summe gesamt insgesamt totale totaal razem totalt
    summa итого всего 合計
""")
SECTION = _words("""
    family friends colleagues work staff adults kids children vips? others bridesmaids groomsmen
    (?:bride|groom)_(?:side|family|friends) familie freunde famille amis familia amigos famiglia
""")
FOOTER = _words("(?:exported|generated|printed|updated)_(?:on|by|at|from)")
PAGE = _words(r"(?:page|seite|página|pagina)_\d+(?:_(?:of|von|sur|de|di|van)?_\d+)?")
TITLE = _words("""
    reunion dinner celebration anniversary club conference workshop
    list lists guestlist register roster rsvps? sign_ups? seating party night evening
    wedding birthday event quiz game games meeting attendance confirmed coming going
    below [a-z]*liste [a-z]*lijst [a-z]*lista [a-z]*feier [a-z]*abend anmeldung(?:en)?
    soirée mariage inscrits fiesta boda festa elenco iscritti список 名簿 一覧 リスト 名单
""")

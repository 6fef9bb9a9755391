"""The tables of the database. Step N takes a file from version N to N + 1, and a new file takes every step."""

from bridge.web.storage.settings import Standing

STEPS = (
    (
        "CREATE TABLE standing (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL)",
        """CREATE TABLE deals (
            id INTEGER PRIMARY KEY AUTOINCREMENT, session INTEGER, from_file INTEGER NOT NULL,
            outcome TEXT, json TEXT NOT NULL, review TEXT)""",
        "CREATE INDEX deals_by_session ON deals (session)",
        "CREATE TABLE systems (digest TEXT PRIMARY KEY, sources TEXT NOT NULL)",
        f"INSERT INTO standing VALUES (1, '{Standing().model_dump_json()}')",
    ),
    (
        # Copies of what `json` and `outcome` hold, so that no request has to read every deal.
        "ALTER TABLE deals ADD COLUMN kind TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE deals ADD COLUMN cards TEXT",
        "ALTER TABLE deals ADD COLUMN number TEXT",
        "ALTER TABLE deals ADD COLUMN file TEXT",
        "ALTER TABLE deals ADD COLUMN score INTEGER",
        """UPDATE deals SET
            kind = coalesce(json_extract(json, '$.kind'), ''),
            cards = json_extract(json, '$.deal'),
            number = json_extract(json, '$.number'),
            file = CASE WHEN from_file THEN json_extract(json, '$.created') || json_extract(json, '$.label') END
            WHERE json_valid(json)""",
        "UPDATE deals SET score = nullif(json_extract(outcome, '$.score'), 0) WHERE json_valid(outcome)",
        "CREATE INDEX deals_listed ON deals (from_file) WHERE kind != 'other'",
        "CREATE INDEX deals_unfinished ON deals (session) WHERE outcome IS NULL",
        "CREATE INDEX deals_by_cards ON deals (cards)",
        "CREATE INDEX deals_by_file ON deals (file, cards, number) WHERE from_file",
        "CREATE TABLE totals (session INTEGER PRIMARY KEY, boards INTEGER, ours INTEGER, theirs INTEGER)",
        """INSERT INTO totals SELECT session, count(*), sum(max(score, 0)), sum(max(-score, 0))
            FROM deals WHERE session AND score GROUP BY session""",
        "CREATE TABLE matches (id INTEGER PRIMARY KEY AUTOINCREMENT, json TEXT NOT NULL)",
        "CREATE TABLE practice_sets (id INTEGER PRIMARY KEY AUTOINCREMENT, json TEXT NOT NULL)",
    ),
)
SCHEMA = len(STEPS)

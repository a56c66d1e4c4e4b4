#include "daemon/store/migrations.hpp"

#include "daemon/store/first_format.hpp"

#include <array>

namespace mazespool::daemon {
namespace {

// Times are seconds since 1970, and days are local days since then. The rows' structs say what the
// columns mean.
constexpr const char* kFirst = R"sql(
CREATE TABLE spool (
  last_job INTEGER NOT NULL, default_printer TEXT NOT NULL, web_token TEXT NOT NULL
) STRICT;

CREATE TABLE printers (
  name TEXT PRIMARY KEY, model TEXT NOT NULL, overrides TEXT NOT NULL, device TEXT NOT NULL,
  paused INTEGER NOT NULL, needs_paper INTEGER NOT NULL, owed BLOB NOT NULL,
  answers_status INTEGER NOT NULL, answers_marks INTEGER NOT NULL,
  answers_confirmations INTEGER NOT NULL,
  waiting INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE jobs (
  id INTEGER PRIMARY KEY, printer TEXT NOT NULL, state TEXT NOT NULL, turn INTEGER NOT NULL,
  owner INTEGER NOT NULL, title TEXT NOT NULL, schedule TEXT NOT NULL, codes TEXT NOT NULL,
  copies INTEGER NOT NULL, pages INTEGER NOT NULL, sheets INTEGER NOT NULL,
  sheets_per_copy INTEGER NOT NULL, sheets_done INTEGER NOT NULL, seconds INTEGER NOT NULL,
  estimate TEXT NOT NULL, unconfirmed INTEGER NOT NULL, reason TEXT NOT NULL, output TEXT NOT NULL,
  remote_job INTEGER NOT NULL, remote_sent INTEGER NOT NULL,
  created INTEGER NOT NULL, queued INTEGER NOT NULL, ended INTEGER NOT NULL,
  ending INTEGER NOT NULL
) STRICT;
CREATE INDEX queue ON jobs (printer, turn) WHERE state IN ('queued', 'printing', 'interrupted');
CREATE INDEX history ON jobs (ending);
CREATE INDEX remote_jobs ON jobs (printer) WHERE remote_job != 0;

-- Counting on every new job would slow down as the queue grows.
CREATE TRIGGER job_added AFTER INSERT ON jobs BEGIN
  UPDATE printers SET waiting = waiting + 1 WHERE name = new.printer;
END;
CREATE TRIGGER job_ended AFTER UPDATE ON jobs WHEN old.ending = 0 AND new.ending != 0 BEGIN
  UPDATE printers SET waiting = waiting - 1 WHERE name = new.printer;
END;

CREATE TABLE sources (job INTEGER PRIMARY KEY REFERENCES jobs ON DELETE CASCADE,
                      json TEXT NOT NULL) STRICT;

-- A large job's sheets are stored ahead of its row, so they cannot refer to it.
CREATE TABLE sheets (
  job INTEGER NOT NULL, number INTEGER NOT NULL, printed_end INTEGER NOT NULL,
  boundaries BLOB NOT NULL, abort BLOB NOT NULL, resync BLOB NOT NULL, bytes BLOB NOT NULL,
  PRIMARY KEY (job, number)
) STRICT;

CREATE TABLE schedules (
  name TEXT PRIMARY KEY, printer TEXT NOT NULL REFERENCES printers, owner INTEGER NOT NULL,
  timing TEXT NOT NULL, settings TEXT NOT NULL, copies INTEGER NOT NULL, paused INTEGER NOT NULL,
  since INTEGER NOT NULL, seed INTEGER NOT NULL
) STRICT;

CREATE TABLE runs (
  schedule TEXT NOT NULL REFERENCES schedules ON DELETE CASCADE, due INTEGER NOT NULL,
  by_hand INTEGER NOT NULL, outcome TEXT NOT NULL, job INTEGER NOT NULL, reason TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX once_each ON runs (schedule, due) WHERE NOT by_hand;

CREATE TABLE children (
  schedule TEXT NOT NULL REFERENCES schedules ON DELETE CASCADE, name TEXT NOT NULL,
  previous TEXT NOT NULL, levels_gained INTEGER NOT NULL, counting_from INTEGER NOT NULL,
  PRIMARY KEY (schedule, name)
) STRICT;

CREATE TABLE seen (
  schedule TEXT NOT NULL REFERENCES schedules ON DELETE CASCADE, name TEXT NOT NULL,
  fingerprint INTEGER NOT NULL,
  PRIMARY KEY (schedule, name, fingerprint)
) STRICT, WITHOUT ROWID;
)sql";

constexpr const char* kPlans = R"sql(
ALTER TABLE printers RENAME COLUMN owed TO pending_resync;
ALTER TABLE jobs RENAME COLUMN turn TO queue_position;
ALTER TABLE jobs RENAME COLUMN ending TO history_position;

CREATE TABLE plans (
  job INTEGER PRIMARY KEY REFERENCES jobs ON DELETE CASCADE, model TEXT NOT NULL,
  overrides TEXT NOT NULL, kept_bytes INTEGER NOT NULL DEFAULT 0, plan TEXT NOT NULL
) STRICT;
CREATE INDEX large_history ON plans (job, kept_bytes) WHERE kept_bytes > 0;

CREATE INDEX runs_in_order ON runs (schedule);

-- Levels rose with the calendar from `counting_from`. Those that a child had at the last run stay,
-- unless that day is before 2026, when the clock was not set: then only printed runs count.
ALTER TABLE children ADD COLUMN days_practised INTEGER NOT NULL DEFAULT 0;
UPDATE children SET days_practised = (
  SELECT iif(counting_from < 20454, count(*) FILTER (WHERE outcome = 'done'),
             max(coalesce(max(due) FILTER (WHERE outcome = 'done'), 0) / 86400 - counting_from, 0))
  FROM runs WHERE runs.schedule = children.schedule);
UPDATE children
  SET levels_gained = levels_gained + coalesce(days_practised / pace, 0),
      days_practised = coalesce(days_practised % pace, 0)
  FROM (SELECT name, iif(json_valid(timing), CAST(timing ->> 'level-up' AS INTEGER), 0) AS pace
        FROM schedules) AS paces
  WHERE paces.name = children.schedule;

CREATE TABLE saved_children (
  id INTEGER PRIMARY KEY, owner INTEGER NOT NULL, name TEXT NOT NULL COLLATE NOCASE,
  born INTEGER NOT NULL, has_birthday INTEGER NOT NULL, level_offset INTEGER NOT NULL,
  language TEXT NOT NULL, themes TEXT NOT NULL,
  UNIQUE (name, owner)
) STRICT;

-- A record is a saved child's, or else that of a name within one schedule.
CREATE TABLE records (
  id INTEGER PRIMARY KEY, child INTEGER UNIQUE REFERENCES saved_children ON DELETE CASCADE,
  schedule TEXT REFERENCES schedules ON DELETE CASCADE, name TEXT,
  previous TEXT NOT NULL DEFAULT '', last_form TEXT NOT NULL DEFAULT '',
  recent_themes TEXT NOT NULL DEFAULT '', levels_gained INTEGER NOT NULL DEFAULT 0,
  days_practised INTEGER NOT NULL DEFAULT 0, last_printed INTEGER NOT NULL DEFAULT 0,
  UNIQUE (schedule, name)
) STRICT;
INSERT INTO records (schedule, name, previous, levels_gained, days_practised)
  SELECT schedule, name, previous, levels_gained, days_practised FROM children
  WHERE schedule IN (SELECT name FROM schedules);

CREATE TABLE seen_mazes (
  record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE, fingerprint INTEGER NOT NULL,
  given INTEGER NOT NULL,
  PRIMARY KEY (record, fingerprint)
) STRICT, WITHOUT ROWID;
INSERT INTO seen_mazes (record, fingerprint, given)
  SELECT id, fingerprint, 0 FROM seen JOIN records USING (schedule, name);
DROP TABLE seen;
DROP TABLE children;

ALTER TABLE schedules ADD COLUMN paused_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE schedules ADD COLUMN locale TEXT NOT NULL DEFAULT '';
ALTER TABLE schedules ADD COLUMN by_manager INTEGER NOT NULL DEFAULT 0;
)sql";

// That a printer answers is kept, or it could be taken for mute if it is switched off at the next
// job. All else is learned again.
constexpr const char* kCapabilities = R"sql(
ALTER TABLE printers ADD COLUMN capabilities TEXT NOT NULL DEFAULT '';
UPDATE printers SET capabilities = 'dle-eot-1=1 dle-eot-2=1 dle-eot-4=1' WHERE answers_status = 2;
ALTER TABLE printers DROP COLUMN answers_status;
ALTER TABLE printers DROP COLUMN answers_marks;
ALTER TABLE printers DROP COLUMN answers_confirmations;
ALTER TABLE printers ADD COLUMN resync_put_off INTEGER NOT NULL DEFAULT 0;

ALTER TABLE jobs ADD COLUMN remote_identity TEXT NOT NULL DEFAULT '';
ALTER TABLE jobs ADD COLUMN extra_pieces INTEGER NOT NULL DEFAULT 0;
)sql";

constexpr const char* kFamilyPage = R"sql(
CREATE TABLE keyed_calls (
  owner INTEGER NOT NULL, key TEXT NOT NULL, digest INTEGER NOT NULL, job INTEGER NOT NULL,
  reply TEXT NOT NULL,
  UNIQUE (owner, key)
) STRICT;
CREATE INDEX keyed_calls_in_order ON keyed_calls (owner);

ALTER TABLE jobs ADD COLUMN reason_code TEXT NOT NULL DEFAULT '';
UPDATE jobs SET reason_code = iif(reason LIKE 'it waited%', 'waited-too-long', 'kept-breaking')
  WHERE state = 'held' AND reason != '';
ALTER TABLE jobs ADD COLUMN subject TEXT NOT NULL DEFAULT '';
ALTER TABLE jobs ADD COLUMN children TEXT NOT NULL DEFAULT '';

ALTER TABLE saved_children ADD COLUMN paused_until INTEGER NOT NULL DEFAULT 0;
)sql";

constexpr std::array kMigrations{
    Migration{kFirst},
    Migration{kPlans, convert_first_format, "DROP TABLE sources"},
    Migration{kCapabilities},
    Migration{kFamilyPage},
};

} // namespace

std::span<const Migration> migrations() {
  return kMigrations;
}

} // namespace mazespool::daemon

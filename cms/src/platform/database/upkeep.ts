/**
 * What is going on with this database, rather than what the shop holds: the lock, an unfinished
 * restore, a sign of life, the last backup and the latest mark in the feed of changes. Backups leave
 * it out, and a restore leaves it alone.
 */
export const UPKEEP = 'upkeep'

export const MAX_FILE_MEGABYTES = 5
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024

/** Of sources and outdated translations in one export. It leaves room for a CAT tool's copies. */
export const MAX_FILE_CHARACTERS = 300_000

/** The flags of `vitrina restore`, which passes them on to the CMS's command. */
export const RESTORE_OPTIONS = {
  force: { type: 'boolean' },
  check: { type: 'boolean' },
  'drop-emails': { type: 'boolean' },
  disconnect: { type: 'boolean' },
  'no-safety-copy': { type: 'boolean' },
} as const

export type RestoreChoices = Partial<Record<keyof typeof RESTORE_OPTIONS, boolean>>

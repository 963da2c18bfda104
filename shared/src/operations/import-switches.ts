/** What the owner may ask of an import, beyond how its file is read. Each is off until asked for. */
export const IMPORT_SWITCHES = [
  /** Sets the stock of variants that the shop has. */
  'updateStock',
  /** Downloads the pictures that the file links to. */
  'images',
  /** Where an export and the shop have both changed a cell, takes the file's. */
  'overwrite',
  /** Brings back an export's products and variants that were deleted since. */
  'restoreDeleted',
  /** Moves the products that the shop has to the file's categories. */
  'moveCategories',
  /** The products that it adds are new arrivals, and say so. */
  'markNew',
] as const
export type ImportSwitch = (typeof IMPORT_SWITCHES)[number]

export interface ImportSwitches extends Partial<Record<ImportSwitch, boolean>> {
  /** Of the variants that the file leaves behind, the ids of those to remove, or just "all". */
  remove?: string[]
}

export const ALL_VARIANTS = 'all'

export function inEachSwitch<Value>(
  valueOf: (name: ImportSwitch) => Value,
): Record<ImportSwitch, Value> {
  const entries = IMPORT_SWITCHES.map((name) => [name, valueOf(name)])
  return Object.fromEntries(entries) as Record<ImportSwitch, Value>
}

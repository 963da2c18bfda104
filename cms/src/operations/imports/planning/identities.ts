import { LOCALES, type Localized } from '@vitrina/shared/i18n/locales'
import type { ImportItem } from '@vitrina/shared/operations/import-item'
import { breathe } from '../../../platform/spreadsheets/breathe'
import { codeKey } from '../reading/cells/read-values'
import { CODES, type Coded } from './codes'
import { nameKey } from './name-key'
import { byBoth } from './pair-up'

/** What a product is known by. */
export interface Identity {
  id: string
  handle: string
  name: Localized
  options: unknown[]
  variants: Coded[]
}

/** Either side, with the keys that every likeness asks for. */
export interface Keyed<Subject> {
  subject: Subject
  names: string[]
  codes: string[]
}
export type Given = Keyed<ImportItem>
export type Saved = Keyed<Identity>

export async function keyed<Subject extends Pick<Identity, 'name' | 'variants'>>(
  subjects: Subject[],
): Promise<Keyed<Subject>[]> {
  const all: Keyed<Subject>[] = []
  for (const subject of subjects) {
    const codes = subject.variants.flatMap((variant) =>
      CODES.flatMap((name) => (codeKey(variant[name]) ? `${name} ${codeKey(variant[name])}` : [])),
    )
    const names = LOCALES.flatMap((locale) => nameKey(subject.name[locale]) || [])
    all.push({ subject, names: [...new Set(names)], codes: [...new Set(codes)] })
    await breathe()
  }
  return all
}

export const SAME_NAME = byBoth<Given | Saved>(({ names }) => names)
export const SAME_NAME_AND_CODE = byBoth<Given | Saved>(({ names, codes }) =>
  names.flatMap((name) => codes.map((code) => `${name} ${code}`)),
)

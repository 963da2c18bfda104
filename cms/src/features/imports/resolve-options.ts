import { LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import type { ImportItem } from '@vitrina/shared/imports/import-item'
import { optionKey, optionValueKey } from '@vitrina/shared/imports/option-keys'
import type { PayloadRequest } from 'payload'
import { stored } from '../../lib/stored'
import { ensureOption, ensureOptionValue } from '../catalog/ensure-options'

async function remembered(
  known: Map<string, string>,
  key: string,
  find: () => Promise<string>,
): Promise<string> {
  const id = known.get(key) ?? (await find())
  known.set(key, id)
  return id
}

async function optionsByName(req: PayloadRequest): Promise<Map<string, string>> {
  const options = await stored(req.payload, 'options').find().toArray()
  return new Map(
    options.flatMap(({ _id, name }) =>
      LOCALES.map((locale) => [optionKey(name?.[locale] ?? ''), String(_id)] as const),
    ),
  )
}

/** The same items, with ids in place of the names of options and values. Missing ones are made. */
export async function resolveOptions(
  req: PayloadRequest,
  items: ImportItem[],
  locale: Locale,
): Promise<ImportItem[]> {
  const options = await optionsByName(req)
  const values = new Map<string, string>()
  const resolved: ImportItem[] = []

  for (const original of items) {
    const item = {
      ...original,
      options: [...original.options],
      variants: structuredClone(original.variants),
    }
    for (const [index, name] of original.options.entries()) {
      const key = optionKey(name)
      const option = await remembered(options, key, () =>
        ensureOption(req, { key, name: { [locale]: name } }),
      )
      item.options[index] = option
      for (const { optionValues } of item.variants) {
        const label = optionValues[index] ?? ''
        optionValues[index] = await remembered(values, `${option} ${optionValueKey(label)}`, () =>
          ensureOptionValue(req, option, { label: { [locale]: label } }),
        )
      }
    }
    resolved.push(item)
  }
  return resolved
}

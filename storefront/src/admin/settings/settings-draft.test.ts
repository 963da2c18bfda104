import { mapRows } from '@vitrina/shared/settings/setting-kinds'
import { SETTINGS } from '@vitrina/shared/settings/settings-table'
import { expect, test } from 'vitest'
import { toChanges, toDraft } from './settings-draft'

const values = mapRows({ rows: SETTINGS }, [], (row) =>
  row.kind === 'localized' ? { es: ' Hola ', en: '' } : (row.default ?? ''),
)

// The server lets a value that breaks a rule stay only if it comes back unchanged.
test('what nobody typed in is sent back as it came', () => {
  const held = { ...values, backups: { daily: false, keep: 2.5 } }
  expect(toChanges(toDraft(held))).toEqual(held)
})

test('an amount that may be empty is sent as none, and any other as it was typed', () => {
  const draft = toDraft(values)
  draft.shipping.freeAbove = ' '
  draft.shipping.standard.price = ' '
  draft.shipping.express.price = '1,190.5'
  expect(toChanges(draft).shipping).toMatchObject({
    freeAbove: null,
    standard: { price: ' ' },
    express: { price: 1190_50 },
  })
})

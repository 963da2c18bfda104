import { Grid } from '@chakra-ui/react'
import { VARIANT_FIELD_NAMES } from '@vitrina/shared/catalog/variant-fields'
import { LOCALES } from '@vitrina/shared/i18n/locales'
import { splitField, type ImportField } from '@vitrina/shared/operations/import-fields'
import { DECIMAL_MARKS } from '@vitrina/shared/operations/numbers'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { SelectField } from '~/ui/select'
import { MARK_NAMES } from './decimal-question'
import type { Editing } from './editing'
import { Fold } from './fold'
import { MappingRow } from './mapping-row'
import { ShortList } from './short-list'

function ReadingFields({ preview, choices, choose }: Editing): ReactElement {
  const t = useT()
  const decimal = choices.decimal ?? preview.decimal
  return (
    <Grid templateColumns={{ md: '1fr 1fr' }} gap="4">
      <SelectField
        label={t('importScreen.language')}
        value={choices.locale ?? preview.locale}
        onChange={({ target }) => choose({ locale: LOCALES[target.selectedIndex] })}
      >
        {LOCALES.map((locale) => (
          <option key={locale} value={locale}>
            {t(`importScreen.language.${locale}`)}
          </option>
        ))}
      </SelectField>
      {decimal && !preview.decimalIsAmbiguous && (
        <SelectField
          label={t('importScreen.decimal')}
          value={decimal}
          onChange={({ target }) => choose({ decimal: DECIMAL_MARKS[target.selectedIndex] })}
        >
          {DECIMAL_MARKS.map((mark) => (
            <option key={mark} value={mark}>
              {t(`importScreen.decimal.${MARK_NAMES[mark]}`)}
            </option>
          ))}
        </SelectField>
      )}
    </Grid>
  )
}

export function ColumnMapping({
  startsOpen,
  ...editing
}: Editing & { startsOpen: boolean }): ReactElement {
  const t = useT()
  const { preview, choices, choose } = editing
  const chosen = new Map(Object.entries(choices.mapping ?? {}))
  const used = preview.columns.filter(({ field }) => field).length
  // The preview lists its layout's fields, but a variant's can be mapped in any layout.
  const fields = [...new Set([...preview.fields, ...VARIANT_FIELD_NAMES])]

  function labelOf(field: ImportField): string {
    const { base, locale } = splitField(field)
    const label = t(`import.field.${base}`)
    return locale ? `${label} (${t(`importScreen.language.${locale}`)})` : label
  }

  /** Only pictures can have several columns: another field leaves the one that had it. */
  function map(header: string, value: string): void {
    const field = fields.find((candidate) => candidate === value) ?? null
    const isTaken = (had: ImportField | null): boolean => had === field && field !== 'pictures'
    const others = [...chosen].map(([name, had]) => [name, isTaken(had) ? null : had] as const)
    choose({ mapping: { ...Object.fromEntries(others), [header]: field } })
  }

  return (
    <Fold
      title={t('importScreen.columns')}
      note={t('importScreen.columnsNote', { used, total: preview.columns.length })}
      startsOpen={startsOpen}
    >
      <ShortList items={preview.columns} first={30}>
        {({ header, field, sample }) => (
          <MappingRow
            label={header}
            note={sample || t('importScreen.columns.blank')}
            value={(chosen.has(header) ? chosen.get(header) : field) ?? ''}
            onChange={(value) => map(header, value)}
          >
            <option value="">{t('importScreen.columns.ignore')}</option>
            {fields.map((option) => (
              <option key={option} value={option}>
                {labelOf(option)}
              </option>
            ))}
          </MappingRow>
        )}
      </ShortList>
      <ReadingFields {...editing} />
    </Fold>
  )
}

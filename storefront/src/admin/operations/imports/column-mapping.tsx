import type { FilePreview } from '@vitrina/shared/operations/file-preview'
import type { PropsWithChildren, ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Fold } from '~/admin/ui/fold'
import { MappingRow } from './mapping-row'
import { ShortList } from './short-list'

export interface FieldChoice<Field> {
  field: Field
  label: string
  /** Several columns may have it. Any other field leaves the column that had it. */
  repeats?: boolean
}

type ColumnMappingProps<Field extends string> = PropsWithChildren<{
  title: string
  columns: FilePreview<Field>['columns']
  fields: FieldChoice<Field>[]
  mapping: Record<string, Field | null> | undefined
  onMap: (mapping: Record<string, Field | null>) => void
  startsOpen: boolean
}>

export function ColumnMapping<Field extends string>({
  title,
  columns,
  fields,
  mapping = {},
  onMap,
  startsOpen,
  children,
}: ColumnMappingProps<Field>): ReactElement {
  const t = useT()
  const chosen = new Map(Object.entries(mapping))
  const used = columns.filter(({ field }) => field).length

  function map(header: string, value: string): void {
    const { field = null, repeats } = fields.find((choice) => choice.field === value) ?? {}
    const isTaken = (had: Field | null): boolean => had === field && !repeats
    const others = [...chosen].map(([name, had]) => [name, isTaken(had) ? null : had] as const)
    onMap({ ...Object.fromEntries(others), [header]: field })
  }

  return (
    <Fold
      title={title}
      note={t('importScreen.columnsNote', { used, total: columns.length })}
      startsOpen={startsOpen}
    >
      <ShortList items={columns} first={30}>
        {({ header, field, sample }) => (
          <MappingRow
            label={header}
            note={sample || t('importScreen.columns.blank')}
            value={(chosen.has(header) ? chosen.get(header) : field) ?? ''}
            onChange={(value) => map(header, value)}
          >
            <option value="">{t('importScreen.columns.ignore')}</option>
            {fields.map((choice) => (
              <option key={choice.field} value={choice.field}>
                {choice.label}
              </option>
            ))}
          </MappingRow>
        )}
      </ShortList>
      {children}
    </Fold>
  )
}

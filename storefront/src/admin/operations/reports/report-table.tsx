import { chakra } from '@chakra-ui/react'
import {
  COLUMN_KINDS,
  REPORT_COLUMNS,
  type Report,
  type ReportColumn,
  type ReportRow,
} from '@vitrina/shared/operations/report-views'
import type { ReactElement } from 'react'
import { useIntl } from 'react-intl'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'

/** On a phone each row has its first figure beside its name, and the others under it. */
const Table = chakra('table', {
  base: {
    w: 'full',
    fontVariantNumeric: 'tabular-nums',
    '& th': { textAlign: 'start', fontWeight: 'medium', overflowWrap: 'anywhere' },
    '& thead': { color: 'fg.muted', fontSize: 'xs' },
    '& :is(tbody, tfoot) tr': { borderTopWidth: '1px' },
    '& tfoot :is(th, td)': { fontWeight: 'semibold' },
    md: {
      '& :is(th, td)': { py: '2.5' },
      '& tr > :not(:first-of-type), & td': { ps: '5', textAlign: 'end' },
      '& th[scope=row]': { w: '45%' },
      '& td > span': { display: 'none' },
    },
    mdDown: {
      '&, & :is(tbody, tfoot)': { display: 'block' },
      '& tr': { display: 'flex', flexWrap: 'wrap', columnGap: '3', py: '2.5' },
      '& thead tr > :nth-of-type(n+3)': { display: 'none' },
      '& thead': { display: 'block' },
      '& tr > th:first-of-type': { flex: '1 1 calc(100% - 8rem)', w: 'calc(100% - 8rem)' },
      '& td:first-of-type, & thead th:nth-of-type(2)': { w: '7.25rem', textAlign: 'end' },
      '& td:first-of-type > span, & td:empty': { display: 'none' },
      '& td:not(:first-of-type)': { mt: '1', color: 'fg.muted', fontSize: 'xs' },
    },
  },
})

/** Its chart is a bar in each row, for the first column. */
export function ReportTable({ report }: { report: Report }): ReactElement {
  const t = useT()
  const intl = useIntl()
  const money = useMoney()
  const { name, items, sum, largest } = report
  const columns: readonly ReportColumn[] = REPORT_COLUMNS[name]
  const shareOf = (row: ReportRow): number =>
    row.isAdjustment ? 0 : Math.max(0, row[REPORT_COLUMNS[name][0]] ?? 0) / Math.max(largest, 1)

  function show(column: ReportColumn, value: number): string {
    const kind = COLUMN_KINDS[column]
    if (kind === 'money') return money(value)
    return kind === 'count'
      ? intl.formatNumber(value)
      : intl.formatNumber(value / 100, { style: 'percent', maximumFractionDigits: 1 })
  }

  function cellsOf(row: Report['sum']): ReactElement[] {
    return columns.map((column, index) => {
      const value = row[column]
      return (
        <td key={column}>
          {value !== undefined && <span>{`${t(`report.column.${column}`)}: `}</span>}
          {value === undefined ? index === 0 && '—' : show(column, value)}
        </td>
      )
    })
  }

  return (
    <Table aria-label={t(`report.${name}`)}>
      <thead>
        <tr>
          <th scope="col">{t(`report.${name}.row`)}</th>
          {columns.map((column) => (
            <th key={column} scope="col">
              {t(`report.column.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {items.map((row, index) => (
          <tr key={index}>
            <th scope="row">
              {row.name}
              <chakra.div
                h="1.5"
                mt="1"
                bg="accent"
                borderRadius="full"
                style={{ width: `${shareOf(row) * 100}%` }}
              />
            </th>
            {cellsOf(row)}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t('report.sum')}</th>
          {cellsOf(sum)}
        </tr>
      </tfoot>
    </Table>
  )
}

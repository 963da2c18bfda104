import { chakra, type SystemStyleObject } from '@chakra-ui/react'
import type { Key, ReactElement, ReactNode } from 'react'
import { Skeleton } from '~/ui/skeleton'

export type Column<Row> = {
  /** Also its area in a card. */
  key: string
  header: string
  cell: (row: Row) => ReactNode
  align?: 'end'
  /** Left out of cards, and of a table on a narrow screen. */
  isWideOnly?: boolean
  /** Its styles where rows are cards. */
  inCard?: SystemStyleObject
}

type DataTableProps<Row> = {
  label: string
  columns: Column<Row>[]
  /** Undefined while they load. */
  rows: Row[] | undefined
  keyOf: (row: Row) => Key
  /** The grid that lays out a row as a card, on a phone. */
  card: SystemStyleObject
}

const SKELETON_ROWS = [1, 2, 3, 4, 5, 6]

const Table = chakra('table', {
  base: {
    w: 'full',
    fontSize: 'sm',
    fontVariantNumeric: 'tabular-nums',
    mdDown: {
      display: 'block',
      '& thead': { display: 'none' },
      '& tbody': { display: 'grid', gap: '3' },
      '& tr': { layerStyle: 'panel', display: 'grid', alignItems: 'center', p: '3' },
    },
    md: {
      layerStyle: 'panel',
      borderCollapse: 'separate',
      borderSpacing: '0',
      '& :is(th, td)': { px: { base: '2', xl: '2.5', '2xl': '4' }, py: '2.5' },
      '& :is(th, td):first-of-type': { ps: '4' },
      '& :is(th, td):last-of-type': { pe: { xl: '4' } },
      '& th': { py: '3.5', color: 'fg.muted', fontSize: 'xs', fontWeight: 'medium' },
      '& td': { borderTopWidth: '1px' },
    },
  },
})

export function DataTable<Row>({
  label,
  columns,
  rows,
  keyOf,
  card,
}: DataTableProps<Row>): ReactElement {
  function line(key: Key, content: (column: Column<Row>) => ReactNode): ReactElement {
    return (
      <chakra.tr key={key} mdDown={{ columnGap: '3', rowGap: '1', ...card }}>
        {columns.map((column) => (
          <chakra.td
            key={column.key}
            gridArea={column.key}
            textAlign={column.align}
            hideBelow={column.isWideOnly ? 'xl' : undefined}
            mdDown={column.inCard}
          >
            {content(column)}
          </chakra.td>
        ))}
      </chakra.tr>
    )
  }

  return (
    <Table aria-label={label} aria-busy={!rows}>
      <thead>
        <tr>
          {columns.map(({ key, header, align = 'start', isWideOnly }) => (
            <chakra.th
              key={key}
              scope="col"
              textAlign={align}
              hideBelow={isWideOnly ? 'xl' : undefined}
            >
              {header}
            </chakra.th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows
          ? rows.map((row) => line(keyOf(row), (column) => column.cell(row)))
          : SKELETON_ROWS.map((key) => line(key, () => <Skeleton minW="8" my={{ md: '4' }} />))}
      </tbody>
    </Table>
  )
}

import { chakra, Flex, Grid } from '@chakra-ui/react'
import {
  countImportable,
  type FilePreview,
  type ReviewedItem,
} from '@vitrina/shared/operations/file-preview'
import type { ImportAction, ImportChange } from '@vitrina/shared/operations/import-views'
import { fold } from '@vitrina/shared/platform/slugify'
import { Fragment, useState, type ReactElement } from 'react'
import { Muted } from '~/admin/ui/panel'
import { SearchBox } from '~/admin/ui/search-box'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Chips } from '~/ui/chips'
import { Fold } from '~/admin/ui/fold'
import { ShortList } from './short-list'
import type { Wording } from './wording'

const ACTIONS = ['update', 'create', 'skip'] as const
const TONES = { create: 'success', update: 'info', skip: 'neutral' } as const
/** Up to here, all of them are in view at once. */
const FEW = 10

/** A change in words. Null stands for nothing. */
export interface WordedChange {
  label: string
  from: string | null
  to: string | null
}

/** How one kind of item is put into words. */
export interface ItemWords<Item> {
  factsOf: (item: Item) => (string | false | null | undefined)[]
  wordChange: (change: ImportChange) => WordedChange
  /** What a search finds it by, besides its name. */
  codesOf: (item: Item) => (string | null)[]
}

function Changes({ changes }: { changes: WordedChange[] }): ReactElement {
  const t = useT()
  const nothing = <em>{t('importScreen.nothing')}</em>
  return (
    <Grid
      as="dl"
      templateColumns={{ md: '11rem minmax(0, 1fr)' }}
      columnGap="4"
      rowGap={{ md: '1' }}
      mt="2"
    >
      {changes.map(({ label, from, to }, index) => (
        <Fragment key={index}>
          <chakra.dt color="fg.muted">{label}</chakra.dt>
          <chakra.dd mb={{ base: '1.5', md: '0' }} whiteSpace="pre-line">
            <chakra.span srOnly>{t('importScreen.before')} </chakra.span>
            <chakra.span color="fg.muted">{from ?? nothing}</chakra.span>
            <span aria-hidden> → </span>
            <chakra.span srOnly> {t('importScreen.after')} </chakra.span>
            <chakra.span fontWeight="medium">{to ?? nothing}</chakra.span>
          </chakra.dd>
        </Fragment>
      ))}
    </Grid>
  )
}

function ListedItem<Item extends ReviewedItem>({
  item,
  factsOf,
  wordChange,
}: Omit<ItemWords<Item>, 'codesOf'> & { item: Item }): ReactElement {
  const t = useT()
  const { row, name, action, changes } = item
  const facts = [...factsOf(item), t('importScreen.row', { row })]
  return (
    <>
      <Flex align="start" justify="space-between" gap="3">
        <div>
          <chakra.p fontWeight="medium">{name}</chakra.p>
          <Muted>{facts.filter(Boolean).join(' · ')}</Muted>
        </div>
        <Badge tone={TONES[action]}>{t(`importScreen.action.${action}`)}</Badge>
      </Flex>
      {changes.length > 0 && <Changes changes={changes.map(wordChange)} />}
    </>
  )
}

type ItemListProps<Item extends ReviewedItem> = ItemWords<Item> & {
  preview: Pick<FilePreview<string, Item>, 'items' | 'totals'>
  wording: Wording
}

/** What changes comes first, then what is new, then the rest. */
export function ItemList<Item extends ReviewedItem>({
  preview: { items, totals },
  wording,
  codesOf,
  ...words
}: ItemListProps<Item>): ReactElement {
  const t = useT()
  const [chosen, setChosen] = useState<ImportAction | null>(null)
  const [search, setSearch] = useState('')
  const total = countImportable(totals)
  const actions = ACTIONS.filter((action) => totals[action] > 0)
  // Another choice may have left the chosen filter with nothing.
  const filter = actions.find((action) => action === chosen && actions.length > 1) ?? null
  const sought = total > FEW ? fold(search.trim()) : ''
  const isSought = (item: Item): boolean =>
    !sought || fold([item.name, ...codesOf(item)].join('\n')).includes(sought)
  const found = (filter ? [filter] : ACTIONS).flatMap((action) =>
    items.filter((item) => item.action === action && isSought(item)),
  )
  const expected = filter ? totals[filter] : total
  const filters = actions.map((value) => ({
    value,
    label: t(`importScreen.filter.${value}`, { count: totals[value] }),
  }))

  return (
    <Fold
      key={String(totals.update > 0)}
      title={t(`${wording}.items`)}
      note={t(`${wording}.itemsHint`)}
      startsOpen={totals.update > 0}
    >
      {total > FEW && (
        <SearchBox label={t(`${wording}.search`)} value={search} onSearch={setSearch} />
      )}
      {actions.length > 1 && (
        <Chips
          label={t('importScreen.filter')}
          choices={[{ value: null, label: t('importScreen.filter.all') }, ...filters]}
          value={filter}
          onChange={setChosen}
        />
      )}
      <ShortList
        key={`${filter} ${sought}`}
        items={found}
        first={FEW}
        total={sought ? found.length : expected}
      >
        {(item) => <ListedItem item={item} {...words} />}
      </ShortList>
      {sought && found.length === 0 && <Muted role="status">{t('importScreen.noMatch')}</Muted>}
      {sought && items.length < total && (
        <Muted>{t('importScreen.searchedSome', { count: items.length })}</Muted>
      )}
    </Fold>
  )
}

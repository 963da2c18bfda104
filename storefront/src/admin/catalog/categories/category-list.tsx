import { Box, chakra, Flex } from '@chakra-ui/react'
import { UNCATEGORIZED } from '@vitrina/shared/catalog/catalog-terms'
import { categoryKey, categoryKeysOf, shownName } from '@vitrina/shared/catalog/category-names'
import type { StaffCategory } from '@vitrina/shared/catalog/staff-categories'
import { textIn } from '@vitrina/shared/i18n/locales'
import { useState, type ReactElement } from 'react'
import { BackLink } from '~/admin/ui/back-link'
import { PencilIcon } from '~/admin/ui/icons'
import { ListFailure } from '~/admin/ui/list-failure'
import { SearchBox } from '~/admin/ui/search-box'
import { Waiting } from '~/admin/ui/waiting'
import { withQuery } from '~/lib/api'
import { PageMeta } from '~/lib/page-meta'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Button, IconButton } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { PlusIcon } from '~/ui/icons'
import { PageHeading } from '~/ui/page'
import { TextLink } from '~/ui/text-link'
import { toast } from '~/ui/toast'
import { CategoryDialog } from './category-dialog'
import { DeleteCategoryDialog } from './delete-category-dialog'
import { MergeDialog } from './merge-dialog'
import { OrderDialog } from './order-dialog'
import { useCategories } from './use-categories'

type CategoryRowProps = { category: StaffCategory; isRepeated: boolean; onEdit: () => void }

function CategoryRow({ category, isRepeated, onEdit }: CategoryRowProps): ReactElement {
  const t = useT()
  const locale = useLocale()
  const { slug, department, products, visible } = category
  const name = textIn(locale, category.name)
  const shown = shownName(locale, category)
  const count = t('categories.products', { count: products })

  return (
    <Flex as="li" align="center" gap="2" py="3" borderBottomWidth="1px">
      <Box flex="1" minW="0" overflowWrap="anywhere">
        <chakra.h2 fontWeight="medium">{name}</chakra.h2>
        <Flex wrap="wrap" align="center" columnGap="3" rowGap="1" fontSize="sm" color="fg.muted">
          {products > 0 ? (
            <TextLink to={withQuery('/admin/products', { category: slug })}>{count}</TextLink>
          ) : (
            <span>{count}</span>
          )}
          <span>{t(`catalog.department.${department}`)}</span>
          {shown !== name && <span>{t('categories.shownAs', { name: shown })}</span>}
          {products > 0 && visible === 0 && <Badge>{t('categories.allHidden')}</Badge>}
          {isRepeated && <Badge tone="warning">{t('categories.repeated')}</Badge>}
        </Flex>
      </Box>
      <IconButton label={t('categories.edit', { name })} onClick={onEdit}>
        <PencilIcon />
      </IconButton>
    </Flex>
  )
}

type Task =
  { kind: 'add' | 'order' } | { kind: 'edit' | 'merge' | 'delete'; category: StaffCategory }

export function CategoryList(): ReactElement {
  const t = useT()
  const { data, error, mutate } = useCategories()
  const [search, setSearch] = useState('')
  const [task, setTask] = useState<Task>()
  const all = data?.items ?? []
  // Uncategorized is always last.
  const movable = all.filter(({ slug }) => slug !== UNCATEGORIZED)
  const keys = all.flatMap(categoryKeysOf)
  const found = all.filter((each) =>
    categoryKeysOf(each).some((key) => key.includes(categoryKey(search))),
  )

  function start(task: Task): void {
    // On a phone, the last notice would cover the dialog's buttons.
    toast(null)
    setTask(task)
  }

  function close(): void {
    setTask(undefined)
    // A change whose answer was lost may have been made.
    void mutate()
  }

  return (
    <Box maxW="3xl">
      <PageMeta title={t('categories.title')} noIndex />
      <BackLink to="/admin/products">{t('products.title')}</BackLink>
      <PageHeading title={t('categories.title')} description={t('categories.description')} mb="5">
        <Flex wrap="wrap" gap="3">
          <Button px="4" onClick={() => start({ kind: 'add' })}>
            <PlusIcon />
            {t('categories.add')}
          </Button>
          {movable.length > 1 && (
            <Button variant="outline" onClick={() => start({ kind: 'order' })}>
              {t('categories.order')}
            </Button>
          )}
        </Flex>
      </PageHeading>
      {error && <ListFailure title={t('categories.loadFailed')} error={error} onRetry={mutate} />}
      {!data && !error && <Waiting />}
      {data && <SearchBox label={t('categories.search')} value={search} onSearch={setSearch} />}
      {data && found.length === 0 && <EmptyState title={t('categories.noMatch')} />}
      <chakra.ul mt="2">
        {found.map((category) => (
          <CategoryRow
            key={category.id}
            category={category}
            isRepeated={categoryKeysOf(category).some(
              (key) => keys.indexOf(key) !== keys.lastIndexOf(key),
            )}
            onEdit={() => start({ kind: 'edit', category })}
          />
        ))}
      </chakra.ul>
      {task?.kind === 'add' && <CategoryDialog onClose={close} />}
      {task?.kind === 'order' && <OrderDialog categories={movable} onClose={close} />}
      {task?.kind === 'edit' && (
        <CategoryDialog
          saved={task.category}
          onRemove={(kind) => setTask({ ...task, kind })}
          onClose={close}
        />
      )}
      {task?.kind === 'merge' && (
        <MergeDialog category={task.category} categories={all} onClose={close} />
      )}
      {task?.kind === 'delete' && (
        <DeleteCategoryDialog
          category={task.category}
          onMerge={() => setTask({ ...task, kind: 'merge' })}
          onClose={close}
        />
      )}
    </Box>
  )
}

import { Box, chakra, Flex } from '@chakra-ui/react'
import { categoryKey, categoryKeysOf } from '@vitrina/shared/catalog/category-names'
import { collectionPath } from '@vitrina/shared/catalog/collection-path'
import type { StaffCollectionRow } from '@vitrina/shared/catalog/staff-collections'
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
import { Picture } from '~/ui/picture'
import { TextAnchor, TextLink } from '~/ui/text-link'
import { CollectionDialog } from './collection-dialog'
import { useCollections } from './use-collections'

/** With no more than these, all are in sight. */
const FEW = 8

type CollectionRowProps = { collection: StaffCollectionRow; onEdit: () => void }

function CollectionRow({ collection, onEdit }: CollectionRowProps): ReactElement {
  const t = useT()
  const name = textIn(useLocale(), collection.name)
  const { slug, picture, tags, count, visible } = collection
  const products = t('categories.products', { count })

  return (
    <Flex as="li" align="center" gap="3" py="3" borderBottomWidth="1px">
      <Picture picture={picture} alt="" sizes="96px" aspectRatio="1" w="16" flexShrink={0} />
      <Box flex="1" minW="0" fontSize="sm" color="fg.muted">
        <chakra.h2 fontSize="md" fontWeight="medium" color="fg" overflowWrap="anywhere">
          {name}
        </chakra.h2>
        {tags.length > 0 && (
          <chakra.p truncate>{t('collections.byTags', { tags: tags.join(', ') })}</chakra.p>
        )}
        <Flex wrap="wrap" align="center" columnGap="4">
          {count > 0 ? (
            <TextLink to={withQuery('/admin/products', { collection: slug })} py="1">
              {products}
            </TextLink>
          ) : (
            <span>{products}</span>
          )}
          <TextAnchor href={collectionPath(slug)} target="_blank" py="1">
            {t('collections.view')}
            <chakra.span srOnly>{`: ${name}`}</chakra.span>
          </TextAnchor>
          {count > 0 && visible === 0 && <Badge>{t('categories.allHidden')}</Badge>}
        </Flex>
      </Box>
      <IconButton label={t('products.editOne', { name })} onClick={onEdit}>
        <PencilIcon />
      </IconButton>
    </Flex>
  )
}

export function CollectionList(): ReactElement {
  const t = useT()
  const { data, error, mutate } = useCollections()
  const [search, setSearch] = useState('')
  const [editing, setEditing] = useState<{ id?: string }>()
  const all = data?.items ?? []
  const found = all.filter((each) =>
    categoryKeysOf(each).some((key) => key.includes(categoryKey(search))),
  )

  function close(): void {
    setEditing(undefined)
    // Even a change whose answer was lost may have been made.
    void mutate()
  }

  return (
    <Box maxW="3xl">
      <PageMeta title={t('collections.title')} noIndex />
      <BackLink to="/admin/products">{t('products.title')}</BackLink>
      <PageHeading title={t('collections.title')} description={t('collections.intro')} mb="5">
        <Button px="4" onClick={() => setEditing({})}>
          <PlusIcon />
          {t('collections.add')}
        </Button>
      </PageHeading>
      {error && <ListFailure title={t('collections.loadFailed')} error={error} onRetry={mutate} />}
      {!data && !error && <Waiting />}
      {(all.length > FEW || search) && (
        <SearchBox label={t('collections.search')} value={search} onSearch={setSearch} />
      )}
      {data && all.length === 0 && (
        <EmptyState title={t('collections.none')} description={t('collections.noneHint')} />
      )}
      {all.length > 0 && found.length === 0 && <EmptyState title={t('collections.noMatch')} />}
      <chakra.ul mt="2">
        {found.map((collection) => (
          <CollectionRow
            key={collection.id}
            collection={collection}
            onEdit={() => setEditing({ id: collection.id })}
          />
        ))}
      </chakra.ul>
      {editing && <CollectionDialog id={editing.id} onClose={close} />}
    </Box>
  )
}

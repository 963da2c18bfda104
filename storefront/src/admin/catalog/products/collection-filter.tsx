import { textIn } from '@vitrina/shared/i18n/locales'
import type { ReactElement } from 'react'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { CloseIcon } from '~/ui/icons'
import { useCollections } from '../collections/use-collections'

type CollectionFilterProps = { slug: string; onRemove: () => void }

/** For a list that was opened from a collection. */
export function CollectionFilter({ slug, onRemove }: CollectionFilterProps): ReactElement {
  const t = useT()
  const locale = useLocale()
  const collection = useCollections().data?.items.find((each) => each.slug === slug)
  const filter = t('collections.named', { name: textIn(locale, collection?.name) || slug })
  return (
    <Button
      variant="outline"
      size="sm"
      mt="-2"
      mb="4"
      borderRadius="pill"
      overflowWrap="anywhere"
      aria-label={t('catalog.removeFilter', { filter })}
      onClick={onRemove}
    >
      {filter}
      <CloseIcon size={14} />
    </Button>
  )
}

import { MAX_NAME_LENGTH } from '@vitrina/shared/catalog/catalog-terms'
import type { SearchText } from '@vitrina/shared/platform/search-texts'
import type { ReactElement } from 'react'
import { Fold } from '~/admin/ui/fold'
import { SearchFields } from '~/admin/ui/search-fields'
import { useT } from '~/lib/use-t'
import { TextField } from '~/ui/text-field'
import type { Problems, ProductDraft } from './product-draft'

export const ADDRESS_FIELDS = /^(slug|search(Title|Description)\.e[sn])$/

type Address = Pick<ProductDraft, 'slug' | SearchText>

type AddressSectionProps = {
  draft: Address
  edit: (change: (draft: Address) => Partial<Address>) => void
  problems: Problems
  pathOf: (typedSlug: string) => string
}

/** Owners paste the whole address that the page had in their old shop. */
function endOf(typed: string): string {
  const end = /^https?:\/\/[^/]+\/(?:[^?#]*\/)?([^/?#]+)\/?(?:[?#].*)?$/.exec(typed.trim())?.[1]
  // It undoes escapes without throwing at a broken one.
  return end ? (new URLSearchParams(`end=${end}`).get('end') ?? end) : typed
}

/** Folded away, since a page gets a good address and a good title by itself. */
export function AddressSection({
  draft,
  edit,
  problems,
  pathOf,
}: AddressSectionProps): ReactElement {
  const t = useT()
  return (
    <Fold
      title={t('addresses.section')}
      note={draft.slug.trim() && pathOf(draft.slug)}
      mustShow={Object.keys(problems).some((path) => ADDRESS_FIELDS.test(path))}
    >
      <TextField
        label={t('addresses.slug')}
        hint={t('addresses.slug.hint')}
        error={problems.slug}
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        maxLength={MAX_NAME_LENGTH}
        value={draft.slug}
        onChange={({ target: { value } }) => edit(() => ({ slug: endOf(value) }))}
      />
      <SearchFields
        values={draft}
        problems={problems}
        onChange={(text, locale, value) =>
          edit((current) => ({ [text]: { ...current[text], [locale]: value } }))
        }
      />
    </Fold>
  )
}

import { Box, chakra, Flex } from '@chakra-ui/react'
import { MAX_COLLECTION_TEXT } from '@vitrina/shared/catalog/catalog-terms'
import { collectionPath } from '@vitrina/shared/catalog/collection-path'
import type { StaffCollection } from '@vitrina/shared/catalog/staff-collections'
import type { StaffProductList } from '@vitrina/shared/catalog/staff-views'
import { LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import { slugify } from '@vitrina/shared/platform/slugify'
import { useId, useState, type ReactElement, type SyntheticEvent } from 'react'
import { useBeforeUnload } from 'react-router-dom'
import useSWR from 'swr'
import { FormFooter } from '~/admin/ui/form-footer'
import { Muted } from '~/admin/ui/panel'
import { SendFailure } from '~/admin/ui/send-failure'
import { withQuery } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { Button, ButtonAnchor } from '~/ui/button'
import { GuardedDialog } from '~/ui/guarded-dialog'
import { TextareaField } from '~/ui/text-field'
import { toast } from '~/ui/toast'
import { AddressSection } from '../product-form/address-section'
import { NameFields } from '../product-form/name-fields'
import { Section } from '../product-form/section'
import { TagsField } from '../product-form/tags-field'
import { useUploads } from '../product-form/use-uploads'
import { useVersionedForm } from '../product-form/use-versioned-form'
import { ChosenProducts } from './chosen-products'
import { CollectionConflict } from './collection-conflict'
import { changesOf, draftOf, mergeDrafts } from './collection-draft'
import { DeleteCollectionDialog } from './delete-collection-dialog'
import { PictureField } from './picture-field'
import { ProductSearch } from './product-search'
import { COLLECTIONS_PATH } from './use-collections'

const COLLECTION = { path: COLLECTIONS_PATH, draftOf, changesOf, mergeDrafts }

export const COLLECTION_FORM_SIZE = { maxW: { base: '100vw', md: '2xl' }, h: '92dvh' }

/** Problems at these paths show beside their field, and any other on top. */
const HAS_FIELD = /^(slug|tags|\w+\.e[sn])$/

/** So that a mistyped tag shows before the collection is saved. */
function TaggedCount({ tags }: { tags: string[] }): ReactElement {
  const t = useT()
  const { data } = useSWR<StaffProductList>(
    tags.length > 0 ? withQuery('/api/staff/products', { tags: tags.join(), limit: 1 }) : null,
  )
  return (
    <Muted role="status" fontSize="sm" fontWeight="medium" _empty={{ srOnly: true }}>
      {data && t('collections.tagged', { count: data.total, tags: tags.length })}
    </Muted>
  )
}

type CollectionFormProps = { title: string; opened?: StaffCollection; onClose: () => void }

export function CollectionForm({ title, opened, onClose }: CollectionFormProps): ReactElement {
  const t = useT()
  const formId = useId()
  const [task, setTask] = useState<'pick' | 'delete'>()
  const { element, saved, conflict, failure, isDirty, isSaving, save, ...part } = useVersionedForm(
    COLLECTION,
    opened,
    () => {
      toast({ title: t('collections.saved') })
      onClose()
    },
  )
  const { draft, edit, problems } = part
  const uploads = useUploads(({ image: id, picture }) => edit(() => ({ image: { id, picture } })))
  const hasWork = isDirty || uploads.isBusy
  useBeforeUnload((event) => hasWork && event.preventDefault())

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    if (!uploads.isBusy) save()
  }

  const type = (field: 'name' | 'description', locale: Locale, text: string): void =>
    edit((now) => ({ [field]: { ...now[field], [locale]: text } }))
  const setProducts = (products: StaffCollection['products']): void => edit(() => ({ products }))
  const closeTask = (): void => setTask(undefined)

  const action = conflict ? 'productForm.conflict.save' : 'collections.save'
  const footer = (
    <FormFooter formId={formId} isBusy={isSaving || uploads.isBusy} onCancel={onClose}>
      {t(uploads.isBusy ? 'productForm.uploading' : action)}
    </FormFooter>
  )

  return (
    <>
      <GuardedDialog {...{ title, footer, hasWork, onClose }} {...COLLECTION_FORM_SIZE}>
        <chakra.form ref={element} id={formId} display="grid" gap="6" noValidate onSubmit={submit}>
          {failure !== undefined && !Object.keys(problems).some((path) => HAS_FIELD.test(path)) && (
            <Box data-failure tabIndex={-1}>
              <SendFailure failure={failure} title="collections.saveFailed" />
            </Box>
          )}
          {conflict && <CollectionConflict {...conflict} />}
          <Box display="grid" gridTemplateColumns={{ md: '1fr 1fr' }} gap="4" alignItems="start">
            <NameFields
              name={draft.name}
              problems={problems}
              onChange={(locale, text) => type('name', locale, text)}
            />
          </Box>
          <Section title={t('products.title')}>
            <ChosenProducts
              products={draft.products}
              onChange={setProducts}
              onPick={() => setTask('pick')}
            />
            <TagsField {...part} hint={t('collections.tags.hint')} />
            <TaggedCount tags={draft.tags} />
          </Section>
          <Section title={t('collections.look')}>
            <PictureField {...part} uploads={uploads} />
            {LOCALES.map((locale) => (
              <TextareaField
                key={locale}
                label={t(`collections.text.${locale}`)}
                error={problems[`description.${locale}`]}
                optional
                rows={3}
                lang={locale}
                maxLength={MAX_COLLECTION_TEXT}
                value={draft.description[locale]}
                onChange={({ target }) => type('description', locale, target.value)}
              />
            ))}
          </Section>
          <AddressSection {...part} pathOf={(slug) => `/collections/${slugify(slug)}`} />
          {saved && (
            <Flex wrap="wrap" columnGap="6" pt="2" borderTopWidth="1px">
              <ButtonAnchor href={collectionPath(saved.slug)} target="_blank" variant="link">
                {t('collections.view')}
              </ButtonAnchor>
              <Button variant="link" color="danger" onClick={() => setTask('delete')}>
                {t('products.delete')}
              </Button>
            </Flex>
          )}
        </chakra.form>
      </GuardedDialog>
      {task === 'pick' && (
        <ProductSearch chosen={draft.products} onChange={setProducts} onClose={closeTask} />
      )}
      {task === 'delete' && saved && (
        <DeleteCollectionDialog collection={saved} onDeleted={onClose} onClose={closeTask} />
      )}
    </>
  )
}

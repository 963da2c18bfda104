import { chakra, Grid } from '@chakra-ui/react'
import { productSlug } from '@vitrina/shared/catalog/product-slug'
import type { StaffProduct } from '@vitrina/shared/catalog/staff-views'
import { VARIANT_FIELD_NAMES } from '@vitrina/shared/catalog/variant-fields'
import { useEffect, useId, useRef, useState, type ReactElement, type SyntheticEvent } from 'react'
import { useBeforeUnload, useBlocker } from 'react-router-dom'
import { FormFooter } from '~/admin/ui/form-footer'
import { showProblem } from '~/admin/ui/show-problem'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Checkbox } from '~/ui/choice'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { Dialog } from '~/ui/dialog'
import { TextField } from '~/ui/text-field'
import { ADDRESS_FIELDS, AddressSection } from './address-section'
import type { Choices } from './choices'
import { ConflictNotice } from './conflict-notice'
import { DetailsSection } from './details-section'
import { PhotosSection } from './photos-section'
import { FLAGS } from './product-draft'
import { questionsAbout } from './save-questions'
import { TagsField } from './tags-field'
import { useProductForm } from './use-product-form'
import { useUploads } from './use-uploads'
import { VariantsSection } from './variants-section'

export const FORM_SIZE = { maxW: { base: '100vw', md: 'min(52rem, 94vw)' }, h: '92dvh' }

/** Problems at these paths show beside their field, and any others on top. */
const HAS_FIELD = new RegExp(
  String.raw`^(name\.e[sn]|tags|lowStock|variants\.\d+\.(${VARIANT_FIELD_NAMES.join('|')}|stock\.count))$`,
)

type ProductFormProps = {
  title: string
  saved: StaffProduct | undefined
  isCopy?: boolean
  choices: Choices
  reloadChoices: () => Promise<unknown>
  onSaved: () => void
  onClose: () => void
}

export function ProductForm(props: ProductFormProps): ReactElement {
  const { title, isCopy, choices, reloadChoices, onSaved, onClose } = props
  const t = useT()
  const formId = useId()
  const element = useRef<HTMLFormElement>(null)
  const { saved, failure, conflict, hasMistakes, isDirty, isSaving, save, ...section } =
    useProductForm(props, reloadChoices, () => {
      onSaved()
      onClose()
    })
  const { draft, edit, problems } = section
  const uploads = useUploads((photo) => edit(({ images }) => ({ images: [...images, photo] })))
  const isUploading = uploads.isBusy
  const hasWork = isDirty || isUploading

  const [isClosing, setClosing] = useState(false)
  function discard(): void {
    // So that the list shows whether it was, and nobody adds it again.
    if (failure?.mayBeSaved) onSaved()
    onClose()
  }
  const requestClose = (): void => (hasWork ? setClosing(true) : onClose())
  const leaving = useBlocker(({ historyAction }) => hasWork && historyAction === 'POP')
  useBeforeUnload((event) => hasWork && event.preventDefault())

  useEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined =>
      element.current?.querySelector(selector)
    if (failure || conflict) showProblem(find('[aria-invalid]') ?? find('[role=alert]'))
  }, [failure, conflict])

  const [isAsking, setAsking] = useState(false)
  const questions = hasMistakes ? [] : questionsAbout(draft, saved, choices, t)

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    if (isSaving || isUploading) return
    if (questions.length > 0) setAsking(true)
    else save()
  }

  function saveAnyway(): void {
    setAsking(false)
    save()
  }

  function keepEditing(): void {
    setClosing(false)
    leaving.reset?.()
  }

  const update = conflict ? 'productForm.conflict.save' : 'products.update'
  const footer = (
    <FormFooter formId={formId} isBusy={isSaving || isUploading} onCancel={requestClose}>
      {isUploading ? t('productForm.uploading') : t(saved ? update : 'products.add')}
    </FormFooter>
  )

  return (
    <>
      <Dialog title={title} footer={footer} onClose={requestClose} {...FORM_SIZE} animation="none">
        <chakra.form ref={element} id={formId} display="grid" gap="7" noValidate onSubmit={submit}>
          {failure && (
            <Alert
              tone="danger"
              title={t(failure.mayBeSaved ? 'admin.unconfirmed' : 'productForm.saveFailed')}
              tabIndex={-1}
            >
              {t('productForm.saveFailedHint', { reason: failure.reason })}
              {Object.entries(problems).map(
                ([path, problem]) =>
                  !HAS_FIELD.test(path) &&
                  !ADDRESS_FIELDS.test(path) && <p key={path}>{problem}</p>,
              )}
            </Alert>
          )}
          {conflict && <ConflictNotice conflict={conflict} choices={choices} />}
          {isCopy && (
            <Alert tone="success" title={t('productForm.copied')}>
              {t('productForm.copiedHint')}
            </Alert>
          )}
          <DetailsSection {...section} saved={saved} choices={choices} />
          <PhotosSection {...section} choices={choices} uploads={uploads} />
          <VariantsSection {...section} choices={choices} reloadChoices={reloadChoices} />
          <Grid templateColumns={{ md: '1fr 1fr' }} gap="4" pt="6" borderTopWidth="1px">
            {FLAGS.map((flag) => (
              <Checkbox
                key={flag}
                label={t(`productForm.${flag}`)}
                hint={t(`productForm.${flag}Hint`)}
                checked={draft[flag]}
                onChange={({ target: { checked } }) => edit(() => ({ [flag]: checked }))}
              />
            ))}
            <TextField
              label={t('settings.lowStock')}
              hint={t('productForm.lowStockHint')}
              inputMode="numeric"
              maxW="32"
              optional
              value={draft.lowStock}
              error={problems.lowStock}
              onChange={({ target: { value } }) => edit(() => ({ lowStock: value }))}
            />
          </Grid>
          <TagsField {...section} />
          <AddressSection {...section} pathOf={(slug) => `/products/${productSlug(slug)}`} />
        </chakra.form>
      </Dialog>
      {isAsking && questions[0] && (
        <ConfirmDialog
          title={questions[0].title}
          action={t('productForm.saveAnyway')}
          cancel={t('productForm.keepEditing')}
          onConfirm={saveAnyway}
          onClose={() => setAsking(false)}
        >
          <Grid gap="3">
            {questions.map(({ text }) => (
              <p key={text}>{text}</p>
            ))}
          </Grid>
        </ConfirmDialog>
      )}
      {(isClosing || leaving.state === 'blocked') && (
        <ConfirmDialog
          title={t('productForm.confirmDiscard')}
          action={t('productForm.discard')}
          cancel={t('productForm.keepEditing')}
          onConfirm={discard}
          onClose={keepEditing}
          closesOnBack={leaving.state !== 'blocked'}
        >
          {t(`productForm.${failure?.mayBeSaved ? 'unconfirmedHint' : 'confirmDiscardHint'}`)}
        </ConfirmDialog>
      )}
    </>
  )
}

import { chakra, Flex } from '@chakra-ui/react'
import {
  DEPARTMENTS,
  MAX_NAME_LENGTH,
  UNCATEGORIZED,
  type Department,
} from '@vitrina/shared/catalog/catalog-terms'
import type { CategoryChanges, StaffCategory } from '@vitrina/shared/catalog/staff-categories'
import { inEachLocale, LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import { useId, useRef, useState, type ReactElement, type SyntheticEvent } from 'react'
import { FormFooter } from '~/admin/ui/form-footer'
import { Muted } from '~/admin/ui/panel'
import { SendFailure } from '~/admin/ui/send-failure'
import { showProblem } from '~/admin/ui/show-problem'
import { fieldsOf, useSend } from '~/forms/use-send'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { GuardedDialog } from '~/ui/guarded-dialog'
import { SelectField } from '~/ui/select'
import { TextField } from '~/ui/text-field'
import { toast } from '~/ui/toast'
import { isSame } from '../product-form/product-draft'
import { useCategoryChange } from './use-categories'

type Draft = Record<'name' | 'shortName', Record<Locale, string>> & { department: Department }

/** A short name that only repeats the name counts as none, so a rename shows in the shop. */
function draftOf(saved: StaffCategory | undefined): Draft {
  const name = inEachLocale((locale) => saved?.name[locale] ?? '')
  const shortName = inEachLocale((locale) => {
    const short = saved?.shortName[locale] ?? ''
    return short === name[locale] ? '' : short
  })
  return { name, shortName, department: saved?.department ?? 'other' }
}

/** Only what the person changed, so that someone else's edit stays. */
function changesOf(draft: Draft, before: Draft): CategoryChanges {
  const differs = (field: 'name' | 'shortName', locale: Locale): boolean =>
    draft[field][locale] !== before[field][locale]
  return {
    name: inEachLocale((locale) => (differs('name', locale) ? draft.name[locale] : undefined)),
    shortName: inEachLocale((locale) =>
      differs('name', locale) || differs('shortName', locale) ? draft.shortName[locale] : undefined,
    ),
    department: draft.department === before.department ? undefined : draft.department,
  }
}

type CategoryDialogProps = {
  saved?: StaffCategory
  onRemove?: (how: 'merge' | 'delete') => void
  onClose: () => void
}

export function CategoryDialog({ saved, onRemove, onClose }: CategoryDialogProps): ReactElement {
  const t = useT()
  const formId = useId()
  const form = useRef<HTMLFormElement>(null)
  const change = useCategoryChange()
  const before = draftOf(saved)
  const [draft, setDraft] = useState(before)
  const hasShortName = Object.values(before.shortName).some(Boolean)

  const { send, isBusy, failure } = useSend(
    async (api) => {
      const body = changesOf(draft, before)
      await change(api, saved ? `/${saved.id}` : '', { method: saved ? 'PATCH' : 'POST', body })
      toast(
        saved
          ? { title: t('categories.saved') }
          : { title: t('categories.added'), description: t('categories.addedHint') },
      )
      onClose()
    },
    { onFailure: () => showProblem(form.current?.querySelector<HTMLElement>('[aria-invalid]')) },
  )
  const problems = fieldsOf(failure)

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    void send()
  }

  function nameFields(field: 'name' | 'shortName'): ReactElement[] {
    const isShort = field === 'shortName'
    return LOCALES.map((locale) => (
      <TextField
        key={locale}
        label={t(isShort ? `categories.shortName.${locale}` : `productForm.name.${locale}`)}
        hint={
          locale === 'en' && t(isShort ? 'categories.shortNameHint' : 'productForm.oneLanguage')
        }
        error={problems[`${field}.${locale}`]}
        lang={locale}
        maxLength={MAX_NAME_LENGTH}
        value={draft[field][locale]}
        onChange={({ target }) =>
          setDraft({ ...draft, [field]: { ...draft[field], [locale]: target.value } })
        }
      />
    ))
  }

  const footer = (
    <FormFooter formId={formId} isBusy={isBusy} onCancel={onClose}>
      {t(saved ? 'categories.save' : 'categories.add')}
    </FormFooter>
  )

  return (
    <GuardedDialog
      title={t(saved ? 'categories.editTitle' : 'categories.add')}
      footer={footer}
      hasWork={!isSame(draft, before)}
      onClose={onClose}
    >
      <chakra.form ref={form} id={formId} display="grid" gap="4" noValidate onSubmit={submit}>
        {Object.keys(problems).length === 0 && <SendFailure failure={failure} />}
        {nameFields('name')}
        {hasShortName && nameFields('shortName')}
        <SelectField
          label={t('categories.department')}
          hint={t('categories.departmentHint')}
          value={draft.department}
          onChange={({ target }) => setDraft({ ...draft, department: target.value as Department })}
        >
          {DEPARTMENTS.map((department) => (
            <option key={department} value={department}>
              {t(`catalog.department.${department}`)}
            </option>
          ))}
        </SelectField>
        {saved?.slug === UNCATEGORIZED ? (
          <Muted fontSize="sm">{t('categories.builtIn')}</Muted>
        ) : (
          onRemove && (
            <Flex wrap="wrap" columnGap="6" pt="2" borderTopWidth="1px">
              <Button variant="link" onClick={() => onRemove('merge')}>
                {t('categories.merge')}
              </Button>
              <Button variant="link" color="danger" onClick={() => onRemove('delete')}>
                {t('products.delete')}
              </Button>
            </Flex>
          )
        )}
      </chakra.form>
    </GuardedDialog>
  )
}

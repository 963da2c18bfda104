import { chakra } from '@chakra-ui/react'
import type { StaffRedirect } from '@vitrina/shared/content/redirect-views'
import { useId, useRef, useState, type ReactElement, type SyntheticEvent } from 'react'
import { FormFooter } from '~/admin/ui/form-footer'
import { SendFailure } from '~/admin/ui/send-failure'
import { showProblem } from '~/admin/ui/show-problem'
import { fieldsOf, useSend } from '~/forms/use-send'
import { useT } from '~/lib/use-t'
import { GuardedDialog } from '~/ui/guarded-dialog'
import { TextField } from '~/ui/text-field'
import { toast } from '~/ui/toast'

const FIELDS = ['from', 'to'] as const

type RedirectDialogProps = {
  /** Without an id it is a new one, which may come with its `from`. */
  redirect: Partial<StaffRedirect>
  onClose: () => void
}

export function RedirectDialog({ redirect, onClose }: RedirectDialogProps): ReactElement {
  const t = useT()
  const formId = useId()
  const form = useRef<HTMLFormElement>(null)
  const { id, from = '', to = '' } = redirect
  const before = { from, to }
  const [draft, setDraft] = useState(before)
  const changed = FIELDS.filter((field) => draft[field] !== before[field])

  const { send, isBusy, failure } = useSend(
    async (api) => {
      // Only what the person changed, so that someone else's edit stays.
      const changes = Object.fromEntries(changed.map((field) => [field, draft[field]]))
      const { doc } = await api<{ doc: StaffRedirect }>(
        id ? `/api/redirects/${id}` : '/api/redirects',
        id ? { method: 'PATCH', body: changes } : { body: draft },
      )
      toast({ title: t('links.saved', { from: doc.from, to: doc.to }) })
      onClose()
    },
    { onFailure: () => showProblem(form.current?.querySelector<HTMLElement>('[aria-invalid]')) },
  )
  const problems = fieldsOf(failure)

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    void send()
  }

  const footer = (
    <FormFooter formId={formId} isBusy={isBusy} onCancel={onClose}>
      {t('links.save')}
    </FormFooter>
  )

  return (
    <GuardedDialog
      title={t(id ? 'links.editTitle' : 'links.add')}
      footer={footer}
      hasWork={changed.length > 0}
      onClose={onClose}
    >
      <chakra.form ref={form} id={formId} display="grid" gap="4" noValidate onSubmit={submit}>
        {!FIELDS.some((field) => problems[field]) && <SendFailure failure={failure} />}
        {FIELDS.map((field) => (
          <TextField
            key={field}
            label={t(`links.${field}`)}
            hint={t(`links.${field}.hint`)}
            error={problems[field]}
            inputMode="url"
            autoCapitalize="none"
            autoComplete="off"
            spellCheck={false}
            value={draft[field]}
            onChange={({ target }) => setDraft({ ...draft, [field]: target.value })}
          />
        ))}
      </chakra.form>
    </GuardedDialog>
  )
}

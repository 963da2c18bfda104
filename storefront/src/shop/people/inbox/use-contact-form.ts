import { zodResolver } from '@hookform/resolvers/zod'
import type { FieldMessageId } from '@vitrina/shared/i18n/shop/fields'
import { contactSchema, type ContactMessage } from '@vitrina/shared/people/inbox-schema'
import type { FormEvent } from 'react'
import { useForm, type UseFormRegisterReturn } from 'react-hook-form'
import { useSend } from '~/forms/use-send'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'

type ContactForm = {
  field: (name: keyof ContactMessage) => UseFormRegisterReturn & { error?: string }
  submit: (event: FormEvent) => void
  isSending: boolean
  failure: unknown
}

const isMessageId = (text: string): text is FieldMessageId => text.startsWith('field.')

export function useContactForm(): ContactForm {
  const t = useT()
  // No default values: they would wipe what was typed before the page came alive.
  const form = useForm({ resolver: zodResolver(contactSchema) })
  const { errors } = form.formState

  const { send, isBusy, failure } = useSend(async (api, message: ContactMessage) => {
    await api('/api/shop/messages', { method: 'POST', body: message })
    form.reset()
    toast({ title: t('contact.sent'), description: t('contact.sentHint'), tone: 'success' })
  })

  return {
    field: (name) => {
      const problem = errors[name]?.message
      return {
        ...form.register(name),
        error: problem && t(isMessageId(problem) ? problem : 'field.invalid'),
      }
    },
    submit: (event) => {
      event.preventDefault()
      if (!isBusy) void form.handleSubmit(send)(event)
    },
    isSending: isBusy,
    failure,
  }
}

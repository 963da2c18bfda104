import { zodResolver } from '@hookform/resolvers/zod'
import { contactSchema, type ContactMessage } from '@vitrina/shared/contact/contact-schema'
import type { FieldMessageId } from '@vitrina/shared/messages/shop/fields'
import { useState, type FormEvent } from 'react'
import { useForm, type UseFormRegisterReturn } from 'react-hook-form'
import { api } from '~/lib/api'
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
  const [failure, setFailure] = useState<unknown>()
  // No default values: they would wipe what was typed before the page came alive.
  const form = useForm({ resolver: zodResolver(contactSchema) })
  const { errors, isSubmitting } = form.formState

  async function send(message: ContactMessage): Promise<void> {
    setFailure(undefined)
    try {
      await api('/api/shop/messages', { method: 'POST', body: message })
      form.reset()
      toast({ title: t('contact.sent'), description: t('contact.sentHint'), tone: 'success' })
    } catch (error) {
      setFailure(error)
    }
  }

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
      if (!isSubmitting) void form.handleSubmit(send)(event)
    },
    isSending: isSubmitting,
    failure,
  }
}

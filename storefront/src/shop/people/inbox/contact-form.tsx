import { chakra, Grid } from '@chakra-ui/react'
import type { ReactElement, ReactNode } from 'react'
import { FormattedMessage } from 'react-intl'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { TextareaField, TextField } from '~/ui/text-field'
import { TextLink } from '~/ui/text-link'
import { useContactForm } from './use-contact-form'

function privacyLink(text: ReactNode): ReactElement {
  // In another tab, so that reading it doesn't cost the message.
  return (
    <TextLink key="privacy" to="/pages/privacy-policy" target="_blank">
      {text}
    </TextLink>
  )
}

export function ContactForm(): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const { field, submit, isSending, failure } = useContactForm()

  return (
    <chakra.form
      // So that a browser without scripts never puts what was typed in the address.
      method="post"
      onSubmit={submit}
      noValidate
      display="grid"
      gap="5"
      p={{ base: '5', md: '10' }}
      layerStyle="panel"
    >
      <chakra.h2 textStyle="heading">{t('contact.formTitle')}</chakra.h2>
      <Grid templateColumns={{ md: '1fr 1fr' }} gap="5" alignItems="start">
        <TextField label={t('contact.name')} autoComplete="name" required {...field('name')} />
        <TextField
          label={t('contact.email')}
          type="email"
          autoComplete="email"
          required
          {...field('email')}
        />
      </Grid>
      <TextField label={t('contact.subject')} required {...field('subject')} />
      <TextareaField label={t('contact.message')} rows={5} required {...field('message')} />
      <div hidden>
        <TextField label={t('contact.trap')} autoComplete="off" {...field('fax')} />
      </div>
      <chakra.p fontSize="sm" color="fg.muted">
        <FormattedMessage id="contact.privacy" values={{ link: privacyLink }} />
      </chakra.p>
      {failure !== undefined && (
        <Alert tone="danger" title={t('contact.failed')}>
          {errorMessage(failure)}
        </Alert>
      )}
      <Button type="submit" size="lg" loading={isSending} justifySelf={{ md: 'start' }}>
        {t('contact.send')}
      </Button>
    </chakra.form>
  )
}

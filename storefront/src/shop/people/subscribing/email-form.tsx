import { chakra, Flex } from '@chakra-ui/react'
import { useState, type ReactElement, type SyntheticEvent } from 'react'
import { api } from '~/lib/api'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Button, type ButtonProps } from '~/ui/button'
import { Field } from '~/ui/field'
import { Input } from '~/ui/text-field'
import { PrivacyNote } from '../accounts/privacy-note'

type EmailFormProps = {
  /** Names its messages. */
  of: 'newsletter' | 'stockAlert'
  path: string
  /** What it sends besides the email. */
  body: object
  variant?: ButtonProps['variant']
}

type State = { isBusy?: true; sentTo?: string; problem?: string }

/**
 * Takes an email and nothing else. It is on every page, so it does without `useSend` and its
 * weight: sending it twice does nothing twice. The field stays, so that a slip can be corrected.
 */
export function EmailForm({ of, path, body, variant }: EmailFormProps): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const [{ isBusy, sentTo, problem }, setState] = useState<State>({})

  async function submit(event: SyntheticEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault()
    if (isBusy) return
    const email = String(new FormData(event.currentTarget).get('email')).trim()
    setState({ isBusy: true })
    try {
      await api(path, { body: { ...body, email } })
      setState({ sentTo: email })
    } catch (error) {
      const [ofField] = error instanceof ApiError ? Object.values(error.fields) : []
      setState({ problem: ofField ?? errorMessage(error) })
    }
  }

  return (
    <chakra.form
      method="post"
      noValidate
      display="grid"
      gap="2"
      onSubmit={(event) => void submit(event)}
    >
      <Field label={t(`${of}.label`)} error={problem}>
        {(control) => (
          <Flex gap="2">
            <Input
              {...control}
              name="email"
              type="email"
              autoComplete="email"
              placeholder={t('newsletter.placeholder')}
              minW="0"
              color="fg"
            />
            <Button type="submit" variant={variant} flexShrink={0} loading={isBusy}>
              {t(`${of}.send`)}
            </Button>
          </Flex>
        )}
      </Field>
      <chakra.p
        aria-live="polite"
        fontSize="sm"
        fontWeight="medium"
        overflowWrap="anywhere"
        _empty={{ mt: '-2' }}
      >
        {sentTo && t(`${of}.sent`, { email: sentTo })}
      </chakra.p>
      <PrivacyNote />
    </chakra.form>
  )
}

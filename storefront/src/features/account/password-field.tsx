import { Box } from '@chakra-ui/react'
import { MIN_PASSWORD_LENGTH } from '@vitrina/shared/people/password'
import { useState, type ComponentProps, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { IconButton } from '~/ui/button'
import { Field } from '~/ui/field'
import { createIcon } from '~/ui/icons'
import { Input } from '~/ui/text-field'

const EYE =
  'M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z'
const EyeIcon = createIcon(EYE)
const EyeOffIcon = createIcon(`${EYE}M4 20L20 4`)

type PasswordFieldProps = ComponentProps<typeof Input> & {
  label: string
  error?: string
  /** One that is being chosen, rather than recalled. */
  isNew?: boolean
}

export function PasswordField({ label, error, isNew, ...input }: PasswordFieldProps): ReactElement {
  const t = useT()
  const [isShown, setShown] = useState(false)
  const hint = isNew && !error && t('account.passwordHint', { length: MIN_PASSWORD_LENGTH })

  return (
    <Field label={label} error={error} hint={hint}>
      {(control) => (
        <Box position="relative">
          <Input
            type={isShown ? 'text' : 'password'}
            autoComplete={isNew ? 'new-password' : 'current-password'}
            autoCapitalize="none"
            spellCheck={false}
            required
            pe="12"
            {...input}
            {...control}
          />
          <IconButton
            label={t(isShown ? 'account.hidePassword' : 'account.showPassword')}
            position="absolute"
            right="0"
            top="0"
            _hover={{ bg: 'transparent', color: 'accent' }}
            onClick={() => setShown(!isShown)}
          >
            {isShown ? <EyeOffIcon /> : <EyeIcon />}
          </IconButton>
        </Box>
      )}
    </Field>
  )
}

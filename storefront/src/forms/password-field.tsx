import { Box } from '@chakra-ui/react'
import { MIN_PASSWORD_LENGTH } from '@vitrina/shared/people/password'
import { useState, type ComponentProps, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { IconButton } from '~/ui/button'
import { Field } from '~/ui/field'
import { EyeIcon, EyeOffIcon } from '~/ui/more-icons'
import { Input } from '~/ui/text-field'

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

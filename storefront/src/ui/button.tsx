import { chakra, defineRecipe } from '@chakra-ui/react'
import type { ComponentProps, MouseEvent, ReactElement } from 'react'
import { LocaleLink } from '~/lib/locale-link'
import { ChatIcon } from './icons'
import { Spinner } from './spinner'

export const buttonRecipe = defineRecipe({
  base: {
    display: 'inline-flex',
    alignItems: 'center',
    justifyContent: 'center',
    gap: '2',
    border: '1px solid',
    borderColor: 'transparent',
    borderRadius: 'md',
    fontWeight: 'medium',
    lineHeight: '1.2',
    textAlign: 'center',
    cursor: 'pointer',
    transition: 'background-color {durations.fast}, border-color {durations.fast}',
    _disabled: { opacity: 0.5, cursor: 'not-allowed' },
    _loading: { cursor: 'progress' },
  },
  variants: {
    size: {
      sm: { minH: { base: 'touch', lg: '9' }, px: '3.5', fontSize: 'sm' },
      md: { minH: 'touch', px: '5', py: '2', fontSize: 'sm' },
      lg: { minH: '3.25rem', px: '7', py: '2', fontSize: 'md' },
      icon: { boxSize: 'touch', flexShrink: 0, borderRadius: 'full' },
    },
    variant: {
      solid: { bg: 'bg.inverted', color: 'fg.inverted', _hover: { bg: 'accent' } },
      accent: { bg: 'accent', color: 'fg.inverted', _hover: { bg: 'accent.emphasized' } },
      danger: { bg: 'danger', color: 'fg.inverted', _hover: { bg: 'bg.inverted' } },
      outline: { borderColor: 'border.emphasized', _hover: { borderColor: 'fg', bg: 'bg.subtle' } },
      ghost: { _hover: { bg: 'bg.subtle' } },
      link: {
        textDecoration: 'underline',
        textUnderlineOffset: '0.3em',
        _hover: { color: 'accent' },
      },
    },
  },
  // Comes after the sizes, which set a padding of their own.
  compoundVariants: [{ variant: 'link', css: { px: '0' } }],
  defaultVariants: { variant: 'solid', size: 'md' },
})

const StyledButton = chakra('button', buttonRecipe)

/** A link inside the site that looks like a button. */
export const ButtonLink = chakra(LocaleLink, buttonRecipe)

/** A link to another site that looks like a button. */
export const ButtonAnchor = chakra('a', buttonRecipe)

/** Its `href` opens a chat, in another tab. */
export function WhatsAppButton({
  children,
  ...props
}: ComponentProps<typeof ButtonAnchor>): ReactElement {
  return (
    <ButtonAnchor target="_blank" rel="noreferrer" variant="outline" {...props}>
      <ChatIcon />
      {children}
    </ButtonAnchor>
  )
}

export type ButtonProps = ComponentProps<typeof StyledButton> & { loading?: boolean }

const ignoreClick = (event: MouseEvent): void => event.preventDefault()

/** A loading button ignores clicks instead of being disabled, so it keeps the focus. */
export function Button({ loading, onClick, children, ...props }: ButtonProps): ReactElement {
  return (
    <StyledButton
      type="button"
      aria-busy={loading || undefined}
      onClick={loading ? ignoreClick : onClick}
      {...props}
    >
      {loading && <Spinner />}
      {children}
    </StyledButton>
  )
}

export function IconButton({ label, ...props }: ButtonProps & { label: string }): ReactElement {
  return <Button variant="ghost" size="icon" aria-label={label} {...props} />
}

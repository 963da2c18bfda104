import { Grid } from '@chakra-ui/react'
import { reviseRichText } from '@vitrina/shared/content/revise-rich-text'
import { plainText, type RichText } from '@vitrina/shared/content/rich-text'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { useRef, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { TextareaField } from '~/ui/text-field'

type DescriptionFieldProps = {
  locale: Locale
  saved: RichText | null | undefined
  value: string
  onChange: (text: string) => void
}

/** Edits rich text as plain text, and says so before that costs any formatting. */
export function DescriptionField(props: DescriptionFieldProps): ReactElement {
  const { locale, saved, value, onChange } = props
  const t = useT()
  const field = useRef<HTMLTextAreaElement>(null)

  function restore(): void {
    onChange(plainText(saved))
    field.current?.focus()
  }

  return (
    <Grid gap="2" alignContent="start">
      <TextareaField
        ref={field}
        label={t(`productForm.description.${locale}`)}
        lang={locale}
        rows={3}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      {reviseRichText(saved, value).losesFormatting && (
        <Alert
          tone="warning"
          action={
            <Button variant="outline" size="sm" onClick={restore}>
              {t('productForm.formatting.restore')}
            </Button>
          }
        >
          {t('productForm.formatting.lost')}
        </Alert>
      )}
    </Grid>
  )
}

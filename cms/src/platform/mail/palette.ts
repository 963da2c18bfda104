// The storefront's theme as literal values: mail programs load neither tokens nor fonts.

export const COLORS = {
  page: '#FAF7F2',
  panel: '#FFFDFA',
  ink: '#211C18',
  muted: '#665C53',
  border: '#E2D9CB',
  accent: '#A4472A',
}

export const SERIF = 'Georgia,serif'
export const SANS = '-apple-system,Segoe UI,Roboto,Helvetica,Arial,sans-serif'

import { anyWord, headerWords } from '../cells/header-words'

const DOLLARS = 'dolar(es)? dollars? dlls?'
const NAMES: Record<string, RegExp> = {
  MXN: anyWord('mxn? m_?n pesos?'),
  USD: anyWord(`usd? ${DOLLARS}`),
  CAD: anyWord(`cad ${DOLLARS}`),
  EUR: anyWord('eur euros?'),
}

export function namesCurrency(text: string, currency: string): boolean {
  return NAMES[currency]?.test(headerWords(text)) ?? false
}

export function namesOtherCurrency(text: string, currency: string): boolean {
  return (
    !namesCurrency(text, currency) && Object.keys(NAMES).some((each) => namesCurrency(text, each))
  )
}

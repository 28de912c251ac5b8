"""The few words that can be typed to the bot, besides scores and guesses."""

import re

from hitblow.notation import fold

_WORDS = {
    "yes": "yes yep yeah correct thatsit はい 正解 当たり 是 是的 对 對 네 예 응 정답 да верно",
    "undo": "undo 戻す 1手戻す 取り消し 撤销 撤銷 收回 復原 되돌리기 отмена отменить назад",
    "hint": "hint ヒント 提示 힌트 подсказка",
    "stop": "stop 終了 やめる 停止 结束 結束 중지 그만 끝내기 стоп закончить",
    "help": "help ヘルプ 帮助 幫助 說明 도움말 помощь",
}
_IN_ENGLISH = {word: english for english, words in _WORDS.items() for word in words.split()}


def word_in(text: str) -> str | None:
    """Return which of those words some text is, in English, whatever its case and punctuation."""
    return _IN_ENGLISH.get(re.sub(r"[\W_]", "", fold(text)))

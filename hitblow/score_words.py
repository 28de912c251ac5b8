"""The words that players say scores with: English, Japanese, Chinese, Korean and Russian."""


def _meanings(table: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in table.items() for word in words.split()}


HIT_PEGS, BLOW_PEGS, BLANK_PEGS = "⚫●◎🔴🟢🟩🐂", "⚪○◯△🟡🟨🐄🐮", "▫⬛⬜×❌"
LABELS = _meanings(
    {
        "hits": "h hit hits a e eat eats bull bulls black blacks s strike strikes ヒット イート"
        " ストライク ひっと 黒 公牛 黑 스트라이크 스 б бык быка быки быков " + " ".join(HIT_PEGS),
        "blows": "b blow blows bite bites ball balls c cow cows w white whites ブロー ブロウ バイト"
        " ボール ぶろー 白 母牛 奶牛 볼 к корова коровы коров корову " + " ".join(BLOW_PEGS),
        "right": "r right correct 数字 數字 数 數 숫자 ц цифра цифры цифр",
        "placed": "p placed place 位置 位 자리 위치 м место места мест",
    }
)
# Each of these is a blow, unless one of its partners is: beside C, B is a bull.
TWO_FACED = {"b": {"c", "cow", "cows", "w", "white", "whites"}, "○": {"△"}, "◯": {"△"}}
NUMBERS = _meanings(
    {
        "0": "zero ゼロ 〇 零 영 제로 ноль нуль",
        "1": "one ワン ひとつ 一 원 일 하나 한 один одна одну",
        "2": "two ツー ふたつ 二 两 兩 투 이 둘 두 два две",
        "3": "three スリー みっつ 三 쓰리 스리 삼 셋 세 три",
        "4": "four フォー よっつ 四 포 사 넷 네 четыре",
        "5": "five ファイブ いつつ 五 파이브 오 다섯 пять",
    }
)
NONE_OF = dict.fromkeys(["no", "ノー", "노", "нет", "без"], "0")  # a number only beside a label
FILLERS = ("and", "in", "и", "と", "つ", "です", "でした", "和", "个", "個", "只", "喔", "哦", "개")
NO_MATCH = {
    *("nothing", "none", "nomatch", "nomatches", "nil", "miss", "out"),
    *("なし", "無し", "ナシ", "ナッシング", "はずれ", "ハズレ", "外れ", "アウト"),
    *("没有", "沒有", "都没有", "都沒有", "无", "無", "全错", "全錯", "没中", "沒中"),
    *("낫싱", "나싱", "아웃", "없음", "없어요", "꽝"),
    *("ничего", "мимо", "пусто", "нетсовпадений", "ниодного"),
}

//go:build browser

package browsertest

import "testing"

func TestAPhoneChoosesItsOwnLanguage(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo)
	japanese, korean, english := k.newPhone("/more"), k.newPhone("/more"), k.newPhone("/")
	japanese.tap("#language button", "日本語")
	japanese.tap("html[lang=ja] nav a", "テーブル")
	korean.tap("#language button", "한국어")
	korean.tap("html[lang=ko] nav a", "테이블")

	k.play(start, timeUp)
	japanese.see("#orders", "注文ごとに入力")
	korean.see("#orders", "주문별로 입력")
	english.see("#orders", "order by order")
}
